format: 1
game: magnet
name: A shot on a plain wall holds a light box
start: [0.6, 2.7, -1.5]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {shape: box, at: [-0.5, 5, 0], size: [1, 10, 10]}
  - {shape: box, at: [1, 1.1, -2], size: [2, 2.2, 2]}
  - {id: box, shape: box, at: [0.5, 1.6, 0], size: [1, 1, 1], material: metal, mass: 36, charge: minus}
