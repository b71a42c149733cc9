# Unlike attracts. Jump to the ceiling and slide along it, until it ends.
format: 1
game: cube
name: Hanging On
chapter: The Dynamo
order: 18
sky: night
medals: {gold: 8.8, silver: 54.4, bronze: 90.6}
player: {charge: plus}
magnetism: {strength: 60, damping: 0.8}
depth: 13
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 26], [0, 4, 34], [0, 4, 84], [0, 0, 126], [-22, 4, 130], [-52, 6, 130],
   [-80, -2, 130], [-82, 2, 88], [-80, -3, 38], [-80, -3, 34]]
things:
  # Over a floor first
  - {at: [0, -1, 26], size: [14, 2, 64], material: panel}
  - {at: [0, 8.5, 34], size: [10, 1, 22], material: metal, charge: minus, field: 4, look: bare}
  - {at: [0, 2.5, 50], size: [14, 5, 1], checkpoint: true}
  # Then over nothing
  - {at: [0, 8.5, 84], size: [10, 1, 52], material: metal, charge: minus, field: 4, look: bare}
  - {at: [0, -1, 126], size: [16, 2, 24], material: panel}
  - {at: [0, 2.5, 126], size: [16, 5, 1], checkpoint: true}
  # A break in the ceiling, to cross at speed
  - {at: [-22, 8.5, 130], size: [24, 1, 10], material: metal, charge: minus, field: 4, look: bare}
  - {at: [-52, 10.5, 130], size: [28, 1, 10], material: metal, charge: minus, field: 4, look: bare}
  - {at: [-80, -3, 130], size: [22, 2, 18], material: panel}
  - {at: [-80, 0.5, 130], size: [1, 5, 18], checkpoint: true}
  # Weave between the live wires
  - {at: [-82, 6.5, 88], size: [16, 1, 64], material: metal, charge: minus, field: 4, look: bare}
  - {at: [-78, 4.5, 104], size: [8, 3, 0.6], deadly: true}
  - {at: [-86, 4.5, 88], size: [8, 3, 0.6], deadly: true}
  - {at: [-78, 4.5, 72], size: [8, 3, 0.6], deadly: true}
  - {at: [-80, -4, 38], size: [20, 2, 28], material: panel}
  - {at: [-71.3, -1.9, 50.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-80, -0.5, 34], size: [5, 5, 5], goal: true}
  # A thin rail straight across, and a mast to reach it from
  - {at: [-32, -5, 44], size: [1.2, 12, 1.2], material: paint, look: truss}
  - {at: [-50, 10, 41], size: [16, 1, 1], material: metal, charge: minus, field: 1.5, look: bare}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 12], size: [2.5, 0.06, 4], look: arrow}
  - {at: [7.5, 2.5, 137.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-2, 0.03, 130], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-90.5, 0.5, 121.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-82, -1.97, 126], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-70.5, -0.5, 24.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-89.5, -0.5, 24.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-92, -8.5, 110], size: [1.2, 31, 1.2], material: paint, look: truss}
  - {at: [-72, -8.5, 110], size: [1.2, 31, 1.2], material: paint, look: truss}
  - {at: [-82, 7.6, 110], size: [23, 1.4, 1.4], material: paint, look: truss}
  - {at: [-92, -8.5, 64], size: [1.2, 31, 1.2], material: paint, look: truss}
  - {at: [-72, -8.5, 64], size: [1.2, 31, 1.2], material: paint, look: truss}
  - {at: [-82, 7.6, 64], size: [23, 1.4, 1.4], material: paint, look: truss}
  - {at: [-50, -6.75, 37], size: [1.2, 34.5, 1.2], material: paint, look: truss}
  - {at: [-50, -6.75, 45], size: [1.2, 34.5, 1.2], material: paint, look: truss}
  - {at: [-50, 11.1, 41], size: [1.4, 1.4, 11], material: paint, look: truss}
  - {at: [-8, -7.5, 28], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [8, -7.5, 28], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [0, 9.6, 28], size: [19, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8, -7.5, 40], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [8, -7.5, 40], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [0, 9.6, 40], size: [19, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8, -7.5, 66], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [8, -7.5, 66], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [0, 9.6, 66], size: [19, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8, -7.5, 102], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [8, -7.5, 102], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [0, 9.6, 102], size: [19, 1.4, 1.4], material: paint, look: truss}
  - {at: [-22, -7.5, 123], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [-22, -7.5, 137], size: [1.2, 33, 1.2], material: paint, look: truss}
  - {at: [-22, 9.6, 130], size: [1.4, 1.4, 17], material: paint, look: truss}
  - {at: [-52, -6.5, 123], size: [1.2, 35, 1.2], material: paint, look: truss}
  - {at: [-52, -6.5, 137], size: [1.2, 35, 1.2], material: paint, look: truss}
  - {at: [-52, 11.6, 130], size: [1.4, 1.4, 17], material: paint, look: truss}
  - {at: [-40, -22, 90], size: [18, 40, 18], material: rust, look: tank}
  - {at: [12, -2, 70], size: [1, 1, 120], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
