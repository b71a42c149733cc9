format: 1
game: magnet
name: Aliases, groups and paths
start: [0, 1, 0]
things:
  - &floor {at: [0, -0.5, 0], size: [20, 1, 20]}
  - {<<: *floor, at: [0, 9, 0]}
  - &crate {at: [1.2, 0.5, 0], size: [1, 1, 1], material: metal, mass: 100, charge: plus}
  - {<<: [*crate], id: a, at: [0, 0.5, 1.5], charge: minus}
  - shape: group
    at: [0, 2, 3]
    repeat: {count: 2, step: [2, 0, 0]}
    things:
      - {id: b, shape: sphere, radius: 0.5, path: {through: [[0, 1, 0]], seconds: 1}}
      - {shape: compound, mass: 20, parts: [{size: [1, 1, 1]}, {shape: capsule, radius: 0.2, length: 2}]}
