format: 1
game: magnet
name: An enemy is smashed on a ceiling
start: [-9, 1, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [30, 1, 30], material: metal, charge: plus}
  - {shape: box, at: [0, 5.5, 0], size: [30, 1, 30], material: metal, charge: minus}
  - {id: roller, enemy: roller, at: [0, 0.35, 0], size: [1.2, 0.7, 1.6], mass: 80}
