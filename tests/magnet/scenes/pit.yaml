format: 1
game: magnet
name: An enemy is dropped in a pit
start: [-3, 1, 20]
things:
  - {shape: box, at: [-3, -0.5, 0], size: [6, 1, 60]}
  - {shape: box, at: [-3, 1, 0], size: [1, 2, 10], material: metal, charge: plus}
  - {id: roller, enemy: roller, at: [-1.5, 0.35, 0], size: [1.2, 0.7, 1.6], mass: 80}
