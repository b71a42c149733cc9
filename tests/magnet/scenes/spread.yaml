format: 1
game: magnet
name: Like charges spread out evenly
start: [0, 1, 10]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {shape: box, at: [0, 1, 1], size: [16, 2, 1]}
  - {shape: box, at: [0, 1, -1], size: [16, 2, 1]}
  - {shape: box, at: [0, 1.5, 0], size: [16, 1, 1]}
  - {shape: box, at: [-7.5, 1, 0], size: [1, 2, 1]}
  - {shape: box, at: [7.5, 1, 0], size: [1, 2, 1]}
  - {shape: sphere, at: [-6.5, 0.45, 0], radius: 0.45, material: metal, mass: 50, charge: plus,
     repeat: {count: 5, step: [1, 0, 0]}}
