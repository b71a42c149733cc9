# Great sails turn across the way. Slip between them, or let one lift you.
format: 1
game: cube
name: Windmills
chapter: The Dynamo
order: 23
sky: night
medals: {gold: 18.9, silver: 44, bronze: 73.3}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 10], [0, 0, 34], [0, 0, 54], [0, 0, 76], [0, 6, 92], [-4, 13, 108],
   [-19, 13, 112], [-32, 22, 112], [-60, 20, 112], [-60, 20, 131], [-60, 20, 159], [-56, 20, 180]]
things:
  - {at: [0, -1, 10], size: [14, 2, 32], material: panel}
  # Through the sails
  - {at: [0, -0.5, 34], size: [8, 1, 16], material: grate}
  - {shape: compound, at: [7, 6, 44], material: panel, spin: [0, 0, 25], parts: [{size: [28, 3, 2]}, {size: [3, 12.5, 2], at: [0, 7.75, 0]}, {size: [3, 12.5, 2], at: [0, -7.75, 0]}]}
  - {at: [0, -0.5, 54], size: [8, 1, 16], material: grate}
  - {shape: compound, at: [-7, 6, 64], turn: [0, 0, 20], material: panel, spin: [0, 0, -32], parts: [{size: [28, 3, 2]}, {size: [3, 12.5, 2], at: [0, 7.75, 0]}, {size: [3, 12.5, 2], at: [0, -7.75, 0]}]}
  - {at: [0, -1, 76], size: [14, 2, 20], material: panel}
  - {at: [0, 2.5, 76], size: [14, 5, 1], checkpoint: true}
  # Broad sails: ride one up
  - {shape: compound, at: [-11, 6, 92], material: panel, spin: [0, 0, 22], parts: [{size: [28, 3, 10]}, {size: [3, 12.5, 10], at: [0, 7.75, 0]}, {size: [3, 12.5, 10], at: [0, -7.75, 0]}]}
  - {at: [-4, -2, 108], size: [18, 30, 20], material: ribbed, look: building}
  - {at: [-4, 15.5, 108], size: [18, 5, 1], checkpoint: true}
  # A big wheel with level cars
  - {at: [-19, 9, 112], size: [7, 1, 9], material: paint, path: {through: [[-1.74, 6.5, 0], [-6.5, 11.26, 0], [-13, 13, 0], [-19.5, 11.26, 0], [-24.26, 6.5, 0], [-26, 0, 0], [-24.26, -6.5, 0], [-19.5, -11.26, 0], [-13, -13, 0], [-6.5, -11.26, 0], [-1.74, -6.5, 0]], seconds: 1.1, loop: true, steady: true}, repeat: {count: 6, phase: 0.17}}
  - {at: [-60, 1, 112], size: [18, 38, 20], material: ribbed, look: building}
  - {at: [-60, 22.5, 112], size: [1, 5, 20], checkpoint: true}
  # Two that turn against each other
  - {at: [-60, 19.5, 131], size: [7, 1, 18], material: grate}
  - {shape: compound, at: [-68, 25, 143], material: panel, spin: [0, 0, 35], parts: [{size: [26, 3, 2]}, {size: [3, 11.5, 2], at: [0, 7.25, 0]}, {size: [3, 11.5, 2], at: [0, -7.25, 0]}]}
  - {shape: compound, at: [-52, 25, 147], turn: [0, 0, 45], material: panel, spin: [0, 0, -35], parts: [{size: [26, 3, 2]}, {size: [3, 11.5, 2], at: [0, 7.25, 0]}, {size: [3, 11.5, 2], at: [0, -7.25, 0]}]}
  - {at: [-60, 19.5, 159], size: [7, 1, 18], material: grate}
  - {at: [-56, 1, 180], size: [20, 38, 22], material: ribbed, look: building}
  - {at: [-47.3, 20.75, 170.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [-56, 22.5, 182], size: [5, 5, 5], goal: true}
  # Masts
  - {at: [-20, 10, 140], size: [1.6, 14, 1.6], material: paint, look: truss}
  - {at: [-34, 13, 160], size: [1.6, 14, 1.6], material: paint, look: truss}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [7, -16, 46], size: [1.6, 46, 1.6], material: paint, look: truss}
  - {at: [-7, -16, 66], size: [1.6, 46, 1.6], material: paint, look: truss}
  - {at: [6.5, 2.5, 85.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-11, -16, 98], size: [1.6, 46, 1.6], material: paint, look: truss}
  - {at: [4.5, 15.5, 117.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-6, 13.03, 112], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-32, -12, 118], size: [1.6, 44, 1.6], material: paint, look: truss}
  - {at: [-32, 9, 117.5], size: [26, 26, 0.6], material: paint, look: fan}
  - {at: [-68.5, 22.5, 102.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-60, 20.03, 117], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-68, 3, 145], size: [1.6, 46, 1.6], material: paint, look: truss}
  - {at: [-52, 3, 149], size: [1.6, 46, 1.6], material: paint, look: truss}
  - {at: [-46.5, 22.5, 190.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-65.5, 22.5, 190.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [10, -2, 20], size: [1, 1, 50], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [24, -14, 110], size: [14, 40, 14], material: rust, look: tank}
