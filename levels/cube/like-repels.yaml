# The cube is charged. Plates of its own sign hold it up, so it can cross on nothing.
format: 1
game: cube
name: Like Repels
chapter: The Dynamo
order: 17
sky: night
medals: {gold: 12, silver: 29.7, bronze: 49.5}
player: {charge: plus}
magnetism: {strength: 60, damping: 1.2}
depth: 19
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 8], [0, 1, 40], [0, -3, 69], [0, -2, 108], [0, -2, 138], [-31, -2, 141],
   [-80, -4, 141], [-82, -4, 118], [-78, -2.5, 95], [-82, -1, 72], [-80, -3, 46]]
things:
  - {at: [0, -1, 8], size: [14, 2, 28], material: panel}
  # A short cushion, then a long one
  - {at: [0, -4.5, 40], size: [12, 1, 34], material: metal, charge: plus, field: 7}
  - {at: [0, -4, 69], size: [14, 2, 22], material: panel}
  - {at: [0, -0.5, 68], size: [14, 5, 1], checkpoint: true}
  - {at: [0, -7.5, 108], size: [10, 1, 52], material: metal, charge: plus, field: 7}
  # It turns a corner
  - {at: [-31, -7.5, 141], size: [72, 1, 14], material: metal, charge: plus, field: 7}
  - {at: [-80, -5, 141], size: [18, 2, 16], material: panel}
  - {at: [-80, -1.5, 141], size: [1, 5, 16], checkpoint: true}
  # Cushions with gaps, each a little higher
  - {at: [-82, -9.5, 118], size: [12, 1, 16], material: metal, charge: plus, field: 7}
  - {at: [-78, -8, 95], size: [12, 1, 16], material: metal, charge: plus, field: 7}
  - {at: [-82, -6.5, 72], size: [12, 1, 16], material: metal, charge: plus, field: 7}
  - {at: [-80, -4, 46], size: [20, 2, 24], material: panel}
  - {at: [-71.3, -2.25, 56.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [-80, -0.5, 44], size: [5, 5, 5], goal: true}
  # A mast, and one small cushion to skip off like a stone
  - {at: [-32, -8, 62], size: [1.2, 12, 1.2], material: paint, look: truss}
  - {at: [-54, -9.5, 52], size: [4.2, 1, 4.2], material: metal, charge: plus, field: 5}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 14], size: [2.5, 0.06, 4], look: arrow}
  - {at: [6.5, -0.5, 79.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-88.5, -1.5, 148.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-82, -3.97, 138], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-70.5, -0.5, 34.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-89.5, -0.5, 34.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-91, -9, 95], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-69, -9, 95], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-80, 9.6, 95], size: [25, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8.5, -8, 96], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8.5, -8, 96], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 10.6, 96], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8.5, -8, 120], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8.5, -8, 120], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 10.6, 120], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [11, -4, 100], size: [1, 1, 120], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-38, -20, 104], size: [14, 40, 14], material: rust, look: tank}
