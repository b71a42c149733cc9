format: 1
game: magnet
name: Two stacked boxes throw the robot
start: [0, 2.9, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {id: under, shape: box, at: [0, 0.5, 0], size: [1, 1, 1], material: metal, mass: 100, charge: plus}
  - {id: top, shape: box, at: [0, 1.5, 0], size: [1, 1, 1], material: metal, mass: 100}
