format: 1
game: magnet
name: The giant ball in its hole
start: [-4, 1, 3]
things:
  - {shape: box, at: [0, -0.65, 0], size: [60, 1, 60]}
  - {shape: box, at: [15.66, -0.5, 0], size: [30, 1, 60]}
  - {shape: box, at: [-15.66, -0.5, 0], size: [30, 1, 60]}
  - {shape: box, at: [0, -0.5, 15.66], size: [1.32, 1, 30]}
  - {shape: box, at: [0, -0.5, -15.66], size: [1.32, 1, 30]}
  - {id: giant, enemy: giant, at: [0, 1.35, 0], radius: 1.5, mass: 750, charge: plus}
