format: 1
game: magnet
name: Nothing leaves a closed room
magnetism: {strength: 400, damping: 0}
start: [0, 1, 12]
things:
  - {shape: box, at: [0, -0.5, 12], size: [3, 1, 3]}
  - {shape: box, at: [0, -0.03, 0], size: [8, 0.06, 8], material: metal, charge: plus}
  - {shape: box, at: [0, 6.03, 0], size: [8, 0.06, 8], material: metal, charge: minus}
  - {shape: box, at: [-3.03, 3, 0], size: [0.06, 8, 8], material: metal, charge: minus}
  - {shape: box, at: [3.03, 3, 0], size: [0.06, 8, 8]}
  - {shape: box, at: [0, 3, -3.03], size: [8, 8, 0.06]}
  - {shape: box, at: [0, 3, 3.03], size: [8, 8, 0.06]}
  - {shape: sphere, at: [-2, 1, -2], radius: 0.1, mass: 15, velocity: [57, 57, -57], repeat: {count: 4, step: [1, 0, 0]}}
  - {shape: box, at: [-2, 2, 0], size: [0.3, 0.3, 0.3], material: metal, mass: 15, charge: minus, velocity: [-99, 0, 0], repeat: {count: 4, step: [1, 0.3, 0]}}
  - {shape: box, at: [0, 2, 2], size: [1.5, 1.5, 1.5], material: metal, mass: 750, charge: plus, velocity: [0, 0, -99]}
  - {shape: box, at: [0, 4, 0], size: [3, 0.1, 0.4], material: metal, mass: 40, charge: plus, velocity: [0, 70, 70], spin: [900, 1400, 700]}
  - {shape: capsule, at: [2, 4, -2], radius: 0.15, length: 2, material: metal, mass: 20, charge: minus, velocity: [99, 0, 0], spin: [1400, 0, 0]}
  - shape: compound
    at: [-1.5, 4.5, -1.5]
    mass: 200
    velocity: [-60, -60, 0]
    parts:
      - {shape: box, at: [0, 0, 0], size: [1, 0.3, 1]}
      - {shape: box, at: [0, 0.3, 0.25], size: [1, 0.3, 0.5]}
