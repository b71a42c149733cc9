# Strong plates of your own sign fling you. Fall deep into a field, and it throws you far.
format: 1
game: cube
name: Coil Gun
chapter: The Dynamo
order: 20
sky: night
player: {charge: plus}
magnetism: {strength: 150, damping: 0}
depth: 23
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 12], [0, -5, 41], [0, 8, 68], [0, -2, 98], [0, -2, 152], [-26, -2, 162],
   [-54, -8, 162], [-88, -10, 162], [-116, 2, 162]]
things:
  - {at: [0, -1, 12], size: [14, 2, 36], material: panel}
  # A plate that rises to meet the cube lifts it higher than it fell
  - {at: [0, -9, 41], size: [12, 1, 12], material: metal, charge: plus, field: 4, path: {through: [[0, 5, 0]], seconds: 0.8, wait: 0.2}}
  - {at: [0, -4, 68], size: [18, 24, 26], material: ribbed, look: building}
  - {at: [0, 10.5, 68], size: [18, 5, 1], checkpoint: true}
  # A tilted plate turns a fall into distance
  - {at: [0, -6, 98], size: [14, 1, 14], turn: [22, 0, 0], material: metal, charge: plus, field: 4}
  - {at: [0, -9, 152], size: [22, 14, 36], material: ribbed, look: building}
  - {at: [0, 0.5, 154], size: [22, 5, 1], checkpoint: true}
  # One of each
  - {at: [-26, -2.5, 162], size: [30, 1, 6], material: grate}
  - {at: [-54, -12, 162], size: [14, 1, 14], turn: [20, -90, 0], material: metal, charge: plus, field: 4}
  - {at: [-88, -14, 162], size: [16, 1, 16], material: metal, charge: plus, field: 4, path: {through: [[0, 5, 0]], seconds: 0.8, wait: 0.2}}
  - {at: [-116, -5, 162], size: [24, 14, 24], material: ribbed, look: building}
  - {at: [-105.3, 3.1, 172.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-118, 4.5, 162], size: [5, 5, 5], goal: true}
  # A small plate, aimed across the corner
  - {at: [-30, -8, 116], size: [4.2, 1, 4.2], turn: [20, -70, 0], material: metal, charge: plus, field: 4}
  - {at: [-66, -12, 138], size: [4.2, 1, 4.2], turn: [8, -60, 0], material: metal, charge: plus, field: 4}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 22], size: [2.5, 0.06, 4], look: arrow}
  - {at: [8.5, 10.5, 80.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [10.5, 0.5, 169.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-3, -1.97, 162], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-127.5, 4.5, 150.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-127.5, 4.5, 173.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-9.5, -6, 18], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -6, 18], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 18], size: [22, 1.4, 1.4], material: paint, look: truss}
  - {at: [24, -14, 100], size: [14, 40, 14], material: rust, look: tank}
  - {at: [-60, -6, 174], size: [90, 1, 1], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-40, -20, 66], size: [16, 40, 16], material: rust, look: tank}
