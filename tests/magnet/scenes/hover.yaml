format: 1
game: magnet
name: A box hovers between a floor and a ceiling
start: [8, 1, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [20, 1, 20], material: metal, charge: plus}
  - {shape: box, at: [0, 5.5, 0], size: [20, 1, 20], material: metal, charge: plus}
  - {id: box, shape: box, at: [0, 0.5, 0], size: [1, 1, 1], material: metal, mass: 100, charge: plus}
