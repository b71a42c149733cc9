# Narrow beams between the towers. Half a stick is half the speed.
format: 1
game: cube
name: High Wire
chapter: The Dynamo
order: 21
sky: night
medals: {gold: 16, silver: 28.5, bronze: 47.5}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 18], [0, 0, 52], [0, 0, 57], [-5, 0, 59], [-34, 2, 62],
   [-38, 2, 64], [-61, 4, 88], [-64, 4, 93], [-64, 4, 98], [-64, 4, 112], [-64, 4, 119],
   [-64, 4, 132], [-64, 4, 139], [-64, 4, 152], [-64, 4, 159], [-64, 4, 172], [-64, 4, 182],
   [-58, 4, 184], [-37, 4, 189], [-34, 4, 190], [-8, 4, 196], [2, 4, 198]]
things:
  - {at: [0, -15, 6], size: [14, 30, 24], material: ribbed, look: building}
  # Wide enough to run
  - {at: [0, -0.5, 35], size: [3.5, 1, 34], material: grate}
  - {at: [0, -15, 57], size: [10, 30, 10], material: ribbed, look: building}
  - {at: [0, 2.5, 57], size: [10, 5, 1], checkpoint: true}
  # Narrower, and crooked
  - {at: [-19.53, 0.5, 60.5], size: [2.8, 1, 29.22], turn: [-3.92, -84.09, 0], material: paint, look: girder}
  - {at: [-36, 1.5, 62], size: [5, 1, 5], material: grate}
  - {at: [-49.52, 2.5, 76.02], size: [2.8, 1, 33.3], turn: [-3.44, -43.78, 0], material: paint, look: girder}
  - {at: [-64, -13, 93], size: [10, 34, 10], material: ribbed, look: building}
  - {at: [-64, 6.5, 93], size: [10, 5, 1], checkpoint: true}
  # With pieces missing
  - {at: [-64, 3.5, 105], size: [3, 1, 14], material: paint, look: girder}
  - {at: [-64, 3.5, 125.5], size: [3, 1, 13], material: paint, look: girder}
  - {at: [-64, 3.5, 145.5], size: [3, 1, 13], material: paint, look: girder}
  - {at: [-64, 3.5, 165.5], size: [3, 1, 13], material: paint, look: girder}
  - {at: [-64, -13, 182], size: [10, 34, 10], material: ribbed, look: building}
  - {at: [-64, 6.5, 182], size: [10, 5, 1], checkpoint: true}
  # A beam that sways
  - {at: [-47.5, 3.5, 186.5], size: [2.8, 1, 21.59], turn: [0, 76.61, 0], material: paint, look: girder}
  - {at: [-21, 3.5, 193], size: [3.2, 1, 26.68], turn: [0, 77.01, 0], material: hazard, path: {through: [[-0.8, 0, 3]], seconds: 1.5}}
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
  - {at: [-68.5, 6.5, 97.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-68.5, 6.5, 186.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-63, 4.03, 183], size: [2.5, 0.06, 4], look: arrow, turn: [0, 70, 0]}
  - {at: [10.5, 6.5, 189.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [10.5, 6.5, 206.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-30, -26, 130], size: [16, 40, 16], material: rust, look: tank}
  - {at: [-76, 0, 140], size: [1, 1, 80], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-5, -6, 35], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [5, -6, 35], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 35], size: [13, 1.4, 1.4], material: paint, look: truss}
  - {at: [22, -10, 70], size: [5, 60, 5], material: brick, look: chimney}
