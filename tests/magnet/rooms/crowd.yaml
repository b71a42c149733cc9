# Too weak to slide, so that they stay where a picture can be checked.
format: 1
game: magnet
name: Twenty charges
magnetism: {strength: 8}
start: [0, 4.5, -5]
things:
  - {at: [0, -0.5, 6], size: [28, 1, 32], material: panel}
  - {at: [0, 3.9, -5], size: [1, 0.2, 1], material: panel, look: bare}
  - {at: [0, 5, 21.5], size: [28, 10, 1], material: panel}
  - {at: [-14.5, 5, 6], size: [1, 10, 30], material: panel, repeat: {count: 2, step: [29, 0, 0]}}
  - shape: group
    at: [-8, 0, 2]
    repeat: {count: 2, step: [8.6, 0, 1]}
    things:
      - {at: [0, 0.5, 0], size: [1, 1, 1], material: metal, mass: 100, charge: plus, field: 2}
      - {at: [3, 0.5, -1], size: [1, 1, 1], material: metal, mass: 100, charge: minus, field: 2}
      - {at: [6, 0.5, 0.5], size: [1, 1, 1], material: metal, mass: 100, charge: minus, field: 2}
      - {at: [1, 0.5, 3.4], size: [1, 1, 1], material: metal, mass: 100, charge: plus, field: 2}
      - {shape: sphere, at: [4, 0.5, 3], radius: 0.5, material: metal, charge: plus, field: 2}
      - {at: [6.4, 0.5, 5], size: [1, 1, 1], material: metal, mass: 100, charge: minus, field: 2}
      - {at: [0, 0.5, 7], size: [1, 1, 1], material: metal, mass: 100, charge: minus, field: 2}
      - {at: [3.2, 0.5, 8], size: [1, 1, 1], material: metal, mass: 100, charge: minus, field: 2}
      - {shape: sphere, at: [6, 0.5, 8.6], radius: 0.5, material: metal, charge: plus, field: 2}
      - {at: [2, 0.5, 11.6], size: [1, 1, 1], material: metal, mass: 100, charge: plus, field: 2}
