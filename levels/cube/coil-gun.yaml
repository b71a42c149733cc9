# Strong plates of your own sign fling you. Fall deep into a field, and it throws you far.
format: 1
game: cube
name: Coil Gun
chapter: The Dynamo
order: 20
sky: night
medals: {gold: 14.3, silver: 30, bronze: 49.9}
player: {charge: plus}
magnetism: {strength: 150, damping: 0}
depth: 33
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 12], [0, -4, 48], [0, -2, 80], [0, -10.5, 116], [0, -12, 161],
   [-22, -12, 174], [-50, -16, 174], [-82, -17, 174], [-114, -16, 174], [-120, -20, 153],
   [-120, -6, 130]]
things:
  - {at: [0, -1, 12], size: [14, 2, 36], material: panel}
  # A level plate gives back all that the fall put in
  - {at: [0, -8, 48], size: [14, 1, 34], material: metal, charge: plus, field: 4}
  - {at: [0, -9, 80], size: [18, 14, 28], material: ribbed, look: building}
  - {at: [0, 0.5, 80], size: [18, 5, 1], checkpoint: true}
  # A tilted one turns the fall into distance
  - {at: [0, -14.5, 116], size: [14, 1, 40], turn: [8, 0, 0], material: metal, charge: plus, field: 4}
  - {at: [0, -19, 161], size: [22, 14, 42], material: ribbed, look: building}
  - {at: [0, -9.5, 166], size: [22, 5, 1], checkpoint: true}
  # Skip from plate to plate
  - {at: [-22, -12.5, 174], size: [22, 1, 7], material: grate}
  - {at: [-50, -20, 174], size: [28, 1, 14], material: metal, charge: plus, field: 4}
  - {at: [-82, -21, 174], size: [28, 1, 14], material: metal, charge: plus, field: 4}
  - {at: [-114, -23, 174], size: [32, 14, 22], material: ribbed, look: building}
  - {at: [-99.3, -14.9, 183.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-112, -13.5, 174], size: [1, 5, 22], checkpoint: true}
  # A plate that pumps: stay over it, and each bounce is higher
  - {at: [-120, -24, 153], size: [18, 1, 18], material: metal, charge: plus, field: 4, path: {through: [[0, 4, 0]], seconds: 0.6}}
  - {at: [-120, -19, 130], size: [22, 26, 26], material: ribbed, look: building}
  - {at: [-129.7, -4.9, 141.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-120, -3.5, 128], size: [5, 5, 5], goal: true}
  # Two small plates and a mast, across the corner
  - {at: [-38, -14, 98], size: [4.2, 1, 4.2], material: metal, charge: plus, field: 4}
  - {at: [-62, -12, 108], size: [1.4, 12, 1.4], material: paint, look: truss}
  - {at: [-88, -16, 120], size: [4.2, 1, 4.2], material: metal, charge: plus, field: 4}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 22], size: [2.5, 0.06, 4], look: arrow}
  - {at: [8.5, 0.5, 93.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [10.5, -9.5, 181.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-3, -11.97, 174], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-129.5, -13.5, 184.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-120, -15.97, 170], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-130.5, -3.5, 117.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-109.5, -3.5, 117.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-9.5, -6, 18], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -6, 18], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 18], size: [22, 1.4, 1.4], material: paint, look: truss}
  - {at: [24, -14, 100], size: [14, 40, 14], material: rust, look: tank}
  - {at: [-60, -16, 186], size: [90, 1, 1], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-40, -20, 66], size: [16, 40, 16], material: rust, look: tank}
