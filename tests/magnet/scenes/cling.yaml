format: 1
game: magnet
name: A box clings to a wall and bears the robot
start: [0.6, 4, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {shape: box, at: [-0.5, 5, 0], size: [1, 10, 10], material: metal, charge: plus}
  - {id: box, shape: box, at: [0.5, 3, 0], size: [1, 1, 1], material: metal, mass: 100, charge: minus}
