# The cube is charged. Plates of its own sign hold it up, so it can cross on nothing.
format: 1
game: cube
name: Like Repels
chapter: The Dynamo
order: 17
sky: night
player: {charge: plus}
magnetism: {strength: 60, damping: 1.2}
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 8], [0, 0, 40], [0, -2, 68], [0, -2, 108], [0, -2, 138], [-16, -2, 141],
   [-50, -4, 141], [-52, -4, 164], [-48, -2.5, 187], [-52, -1, 210], [-50, -3, 236]]
things:
  - {at: [0, -1, 8], size: [14, 2, 28], material: panel}
  # A short cushion, then a long one
  - {at: [0, -5.5, 40], size: [12, 1, 28], material: metal, charge: plus, field: 7}
  - {at: [0, -3, 68], size: [14, 2, 20], material: panel}
  - {at: [0, 0.5, 68], size: [14, 5, 1], checkpoint: true}
  - {at: [0, -7.5, 108], size: [10, 1, 52], material: metal, charge: plus, field: 7}
  # It turns a corner
  - {at: [-16, -7.5, 141], size: [42, 1, 14], material: metal, charge: plus, field: 7}
  - {at: [-50, -5, 141], size: [18, 2, 16], material: panel}
  - {at: [-50, -1.5, 141], size: [1, 5, 16], checkpoint: true}
  # Cushions with gaps, each a little higher
  - {at: [-52, -9.5, 164], size: [12, 1, 16], material: metal, charge: plus, field: 7}
  - {at: [-48, -8, 187], size: [12, 1, 16], material: metal, charge: plus, field: 7}
  - {at: [-52, -6.5, 210], size: [12, 1, 16], material: metal, charge: plus, field: 7}
  - {at: [-50, -4, 236], size: [20, 2, 24], material: panel}
  - {at: [-41.3, -2.25, 225.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [-50, -0.5, 238], size: [5, 5, 5], goal: true}
  # Small ones, to skip across like a stone
  - {at: [-20, -7.5, 172], size: [4.2, 1, 4.2], material: metal, charge: plus, field: 7}
  - {at: [-34, -7.5, 200], size: [4.2, 1, 4.2], material: metal, charge: plus, field: 7}
  - {at: [-22, -7.5, 108], size: [4.2, 1, 4.2], material: metal, charge: plus, field: 7}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 14], size: [2.5, 0.06, 4], look: arrow}
  - {at: [6.5, 0.5, 77.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-58.5, -1.5, 133.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-52, -3.97, 144], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-40.5, -0.5, 247.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-59.5, -0.5, 247.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-8.5, -8, 96], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8.5, -8, 96], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 10.6, 96], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8.5, -8, 120], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8.5, -8, 120], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 10.6, 120], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [11, -4, 100], size: [1, 1, 120], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-34, -20, 76], size: [14, 40, 14], material: rust, look: tank}
  - {at: [-61, -9, 187], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-39, -9, 187], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-50, 9.6, 187], size: [25, 1.4, 1.4], material: paint, look: truss}
