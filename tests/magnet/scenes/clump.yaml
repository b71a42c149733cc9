format: 1
game: magnet
name: Two hundred mixed charges
start: [28, 1, 28]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - shape: group
    at: [-7, 0, -7]
    repeat: {count: 5, step: [3.1, 0, 0.1]}
    things:
      - shape: group
        at: [0, 0, 0]
        repeat: {count: 5, step: [0, 0.05, 3.1]}
        things:
          - {shape: box, at: [0, 0.6, 0], size: [1, 1, 1], material: metal, mass: 100, charge: plus}
          - {shape: box, at: [1.5, 0.7, 0.1], size: [1, 1, 1], material: metal, mass: 100, charge: minus}
          - {shape: box, at: [0.1, 0.8, 1.5], size: [1, 1, 1], material: metal, mass: 30, charge: minus}
          - {shape: box, at: [1.6, 0.9, 1.5], size: [1, 1, 1], material: metal, mass: 30, charge: plus, turn: [0, 20, 0]}
          - {shape: box, at: [0, 2.4, 0.2], size: [1, 1, 1], material: metal, mass: 300, charge: minus, turn: [10, 0, 0]}
          - {shape: box, at: [1.5, 2.5, 0], size: [1, 1, 1], material: metal, mass: 300, charge: plus}
          - {shape: box, at: [0, 2.6, 1.6], size: [1, 1, 1], material: metal, mass: 100, charge: plus}
          - {shape: box, at: [1.5, 2.7, 1.5], size: [1, 1, 1], material: metal, mass: 100, charge: minus}
