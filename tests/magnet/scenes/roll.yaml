format: 1
game: magnet
name: A ball rolls down a wall
start: [10, 1, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {shape: box, at: [-0.5, 20, 0], size: [1, 40, 10], material: metal, charge: plus}
  - {id: ball, shape: sphere, at: [0.5, 35, 0], radius: 0.5, material: metal, mass: 100, charge: minus}
