# Narrow beams between the towers. Half a stick is half the speed.
format: 1
game: cube
name: High Wire
chapter: The Dynamo
order: 21
sky: night
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 18], [0, 0, 52], [0, 0, 57], [-5, 0, 59], [-30, 2, 72],
   [-32, 2, 75], [-40, 4, 100], [-42, 4, 105], [-42, 4, 110], [-42, 4, 124], [-42, 4, 131],
   [-42, 4, 144], [-42, 4, 151], [-42, 4, 164], [-42, 4, 174], [-36, 4, 177], [-8, 4, 192],
   [2, 4, 198]]
things:
  - {at: [0, -15, 6], size: [14, 30, 24], material: ribbed, look: building}
  # Wide enough to run
  - {at: [0, -0.5, 35], size: [3, 1, 34], material: grate}
  - {at: [0, -15, 57], size: [10, 30, 10], material: ribbed, look: building}
  - {at: [0, 2.5, 57], size: [10, 5, 1], checkpoint: true}
  # Narrower, and crooked
  - {at: [-17.53, 0.5, 65.52], size: [2, 1, 28.25], turn: [-4.06, -62.53, 0], material: paint, look: girder}
  - {at: [-31, 1.5, 73], size: [4, 1, 4], material: grate}
  - {at: [-36.01, 2.5, 87.54], size: [2, 1, 26.32], turn: [-4.36, -17.74, 0], material: paint, look: girder}
  - {at: [-42, -13, 105], size: [10, 34, 10], material: ribbed, look: building}
  - {at: [-42, 6.5, 105], size: [10, 5, 1], checkpoint: true}
  # With pieces missing
  - {at: [-42, 3.5, 117], size: [1.6, 1, 14], material: paint, look: girder}
  - {at: [-42, 3.5, 137.5], size: [1.6, 1, 13], material: paint, look: girder}
  - {at: [-42, 3.5, 157.5], size: [1.6, 1, 13], material: paint, look: girder}
  - {at: [-42, -13, 174], size: [10, 34, 10], material: ribbed, look: building}
  - {at: [-42, 6.5, 174], size: [10, 5, 1], checkpoint: true}
  # A beam that sways
  - {at: [-22, 3.5, 184.5], size: [2.2, 1, 31.76], turn: [0, 61.82, 0], material: hazard, path: {through: [[-1.5, 0, 3]], seconds: 1.5}}
  - {at: [2, -13, 198], size: [18, 34, 18], material: ribbed, look: building}
  - {at: [-5.7, 4.75, 205.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#3f7f86"}
  - {at: [3, 6.5, 199], size: [5, 5, 5], goal: true}
  # The aerials
  - {at: [2, -6, 87], size: [1.2, 14, 1.2], material: paint, look: truss}
  - {at: [0, -5, 113], size: [1.2, 14, 1.2], material: paint, look: truss}
  - {at: [3, -4, 139], size: [1.2, 14, 1.2], material: paint, look: truss}
  - {at: [1, -3, 164], size: [1.2, 14, 1.2], material: paint, look: truss}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [4.5, 2.5, 61.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-1, 0.03, 58], size: [2.5, 0.06, 4], look: arrow, turn: [0, -60, 0]}
  - {at: [-46.5, 6.5, 109.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-46.5, 6.5, 178.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-41, 4.03, 175], size: [2.5, 0.06, 4], look: arrow, turn: [0, 60, 0]}
  - {at: [10.5, 6.5, 189.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [10.5, 6.5, 206.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-20, -26, 130], size: [16, 40, 16], material: rust, look: tank}
  - {at: [-54, 0, 140], size: [1, 1, 80], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-5, -6, 35], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [5, -6, 35], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 35], size: [13, 1.4, 1.4], material: paint, look: truss}
  - {at: [22, -10, 70], size: [5, 60, 5], material: brick, look: chimney}
