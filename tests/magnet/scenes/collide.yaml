format: 1
game: magnet
name: Enemies are thrown at one another
start: [0, 1, 25]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {id: left, enemy: flyer, at: [-2, 3, 0], size: [0.9, 0.6, 0.9], mass: 60, charge: plus}
  - {id: right, enemy: flyer, at: [2, 3, 0], size: [0.9, 0.6, 0.9], mass: 60}
