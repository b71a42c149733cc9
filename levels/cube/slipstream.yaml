# Overspeed. Each wall jump in a chain is faster than the last.
format: 1
game: cube
name: Slipstream
chapter: The Brickyards
order: 6
sky: dusk
medals: {gold: 18.2, silver: 34.5, bronze: 57.5}
depth: 13
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 40], [0, -3, 142], [28, -3, 150], [58, -3, 148], [84, -3, 150],
   [84, -3, 178], [84, -3, 208], [84, -3, 236], [58, -3, 238], [29, -3, 236], [0, -3, 236]]
things:
  # An alley with a floor, to feel it build
  - {at: [0, -1, 40], size: [10, 2, 92]}
  - {at: [-2.5, 6, 44], size: [1, 12, 52], material: brick}
  - {at: [2.5, 6, 44], size: [1, 12, 52], material: brick}
  - {at: [0, 2.5, 78], size: [10, 5, 1], checkpoint: true}
  # An alley without one
  - {at: [-2.5, 2, 110], size: [1, 24, 40], material: brick}
  - {at: [2.5, 2, 110], size: [1, 24, 40], material: brick}
  - {at: [0, -10, 142], size: [16, 14, 24], material: brick, look: building}
  - {at: [-6.7, -1.9, 152.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [0, -0.5, 140], size: [16, 5, 1], checkpoint: true}
  # The plain way goes round the basin
  - {at: [28, -4, 150], size: [26, 2, 9], material: wood}
  - {at: [58, -4, 148], size: [22, 2, 9], material: wood}
  - {at: [84, -10, 150], size: [14, 14, 16], material: brick, look: building}
  - {at: [84, -4, 178], size: [9, 2, 26], material: wood}
  - {at: [84, -4, 208], size: [9, 2, 22], material: wood}
  - {at: [84, -10, 236], size: [14, 14, 16], material: brick, look: building}
  - {at: [84, -0.5, 234], size: [14, 5, 1], checkpoint: true}
  - {at: [58, -4, 238], size: [22, 2, 9], material: wood}
  - {at: [29, -4, 236], size: [22, 2, 9], material: wood}
  - {at: [0, -10, 236], size: [22, 14, 22], material: brick, look: building}
  - {at: [-9.7, -2.25, 226.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [0, -0.5, 238], size: [5, 5, 5], goal: true}
  # The fast way goes over it, at more than a run
  - {at: [-2.5, 2, 181], size: [1, 20, 26], material: brick}
  - {at: [2.5, 2, 181], size: [1, 20, 26], material: brick}
scenery:
  - {at: [-4.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [0, 0.03, 10], size: [2.5, 0.06, 4], look: arrow}
  - {at: [3, -2.97, 148], size: [2.5, 0.06, 4], look: arrow, turn: [0, 90, 0]}
  - {at: [90.5, -0.5, 142.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [84, -2.97, 152], size: [2.5, 0.06, 4], look: arrow}
  - {at: [90.5, -0.5, 243.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [84, -2.97, 238], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-10.5, -0.5, 246.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [44, -26, 194], size: [26, 40, 26], material: rust, look: tank}
  - {at: [-8, -2, 110], size: [1, 1, 120], material: rust, look: pipe, repeat: {count: 3, step: [0, -1.5, 0]}}
  - {at: [-18, -6, 200], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [77, -9, 194], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [91, -9, 194], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [84, 9.6, 194], size: [17, 1.4, 1.4], material: paint, look: truss}
  - {at: [16, -4, 60], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [0, 15, 30], size: [8, 1, 1], material: rust, look: girder}
  - {at: [0, 15, 58], size: [8, 1, 1], material: rust, look: girder}
  - {at: [0, 15, 100], size: [8, 1, 1], material: rust, look: girder}
  - {at: [0, 15, 120], size: [8, 1, 1], material: rust, look: girder}
