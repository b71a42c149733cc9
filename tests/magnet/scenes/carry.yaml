format: 1
game: magnet
name: A flyer moves the box that is stuck to it
start: [8, 1, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {id: flyer, enemy: flyer, at: [0, 1.2, 0], size: [0.9, 0.6, 0.9], mass: 60, charge: plus}
  - {id: box, shape: box, at: [0, 0.4, 0], size: [0.8, 0.8, 0.8], material: metal, mass: 30, charge: minus}
