format: 1
game: cube
name: Éxample
start: [0, 0.5, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [40, 1, 60], material: concrete}
  - {id: crate, shape: box, at: [4, 0.5, 0], size: [1, 1, 1], material: metal, mass: 100}
  - {shape: box, at: [0, 2, 9], size: [9, 4, 1], checkpoint: true}
  - {shape: box, at: [0, 1, 28], size: [2, 2, 2], goal: true}
