format: 1
game: magnet
name: Alternating charges hold a bridge
start: [-4, 0.5, 0]
things:
  - {shape: box, at: [-4, -3, 0], size: [6, 6, 6], material: metal, charge: plus}
  - {shape: box, at: [4, -3, 0], size: [6, 6, 6], material: metal, charge: minus}
  - {shape: box, at: [-0.5, -0.5, 0], size: [1, 1, 1], material: metal, mass: 200, charge: minus}
  - {shape: box, at: [0.5, -0.5, 0], size: [1, 1, 1], material: metal, mass: 200, charge: plus}
