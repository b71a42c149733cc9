format: 1
game: magnet
name: A longer bridge needs stronger magnets
magnetism: {strength: 250}
start: [-4, 0.5, 0]
things:
  - {shape: box, at: [-5, -3, 0], size: [6, 6, 6], material: metal, charge: plus}
  - {shape: box, at: [5, -3, 0], size: [6, 6, 6], material: metal, charge: minus}
  - {shape: box, at: [-1.5, -0.5, 0], size: [1, 1, 1], material: metal, mass: 200, charge: minus}
  - {shape: box, at: [-0.5, -0.5, 0], size: [1, 1, 1], material: metal, mass: 200, charge: plus}
  - {shape: box, at: [0.5, -0.5, 0], size: [1, 1, 1], material: metal, mass: 200, charge: minus}
  - {shape: box, at: [1.5, -0.5, 0], size: [1, 1, 1], material: metal, mass: 200, charge: plus}
