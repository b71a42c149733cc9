# The goal is just across the yard. The way there is round the whole block.
format: 1
game: cube
name: The Long Way Round
chapter: The Brickyards
order: 8
sky: dusk
medals: {gold: 10.1, silver: 26.2, bronze: 43.7}
facing: 0
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 4], [0, 1, 36], [0, 1, 47], [0, 5, 63], [0, 5, 72], [-4, 3, 102],
   [-27, 5, 106], [-50, 5, 106], [-74, 11, 102], [-74, 12, 76], [-72, 12, 52], [-70, 18, 28],
   [-66, 18, 18], [-54, 18, 10], [-46, 18, 6]]
things:
  - {at: [0, -7, 4], size: [14, 14, 24], material: brick, look: building}
  - {at: [5.7, 0.75, -6.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#3f7f86"}
  # Out along the roofs
  - {at: [0, -6, 36], size: [12, 14, 22], material: brick, look: building}
  - {at: [0, 2.51, 55.12], size: [6, 1, 16.49], turn: [-14.04, 0, 0], material: wood}
  - {at: [0, -2, 72], size: [14, 14, 18], material: brick, look: building}
  - {at: [5.7, 5.75, 79.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [-4, -4, 102], size: [16, 14, 20], material: brick, look: building}
  - {at: [-4, 5.5, 100], size: [16, 5, 1], checkpoint: true}
  # Across the far end
  - {at: [-27, 4.5, 106], size: [14, 1, 6], material: grate}
  - {at: [-50, 4, 106], size: [10, 2, 10], material: rust}
  - {at: [-50, 5.1, 106], size: [5, 0.2, 5], bounce: 19}
  - {at: [-74, -1, 102], size: [18, 24, 20], material: brick, look: building}
  - {at: [-74, 13.5, 100], size: [18, 5, 1], checkpoint: true}
  # And back, climbing
  - {at: [-74, 11, 76], size: [7, 2, 18], material: wood}
  - {at: [-72, 11.5, 52], size: [8, 1, 8], material: paint, path: {through: [[0, 5, 0]], seconds: 1.6, wait: 0.4}}
  - {at: [-70, 3, 28], size: [14, 30, 20], material: brick, look: building}
  - {at: [-70, 20.5, 30], size: [14, 5, 1], checkpoint: true}
  - {at: [-60, 17.5, 14], size: [6, 1, 14.42], turn: [0, 123.69, 0], material: grate}
  - {at: [-46, 2, 6], size: [16, 32, 16], material: brick, look: building}
  - {at: [-39.3, 18.75, -0.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [-46, 20.5, 6], size: [5, 5, 5], goal: true}
  # Straight across: two chimney stubs and a gable
  - {at: [-30, -10, 48], size: [2, 30, 2], material: brick}
  - {at: [-50, -7, 36], size: [2, 34, 2], material: brick}
scenery:
  - {at: [-6.5, 2.5, -7.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [0, 0.03, 10], size: [2.5, 0.06, 4], look: arrow}
  - {at: [5.5, 3.5, 46.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [3.5, 5.5, 111.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-6, 3.03, 106], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-82.5, 13.5, 111.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-74, 11.03, 96], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-76.5, 20.5, 18.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-53.5, 20.5, -1.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-30, -22, 76], size: [18, 40, 18], material: rust, look: tank}
  - {at: [16, -4, 60], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-36, 0, 116], size: [70, 1, 1], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-82, 9, 64], size: [1, 1, 70], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-9.5, -1, 72], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -1, 72], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 17.6, 72], size: [22, 1.4, 1.4], material: paint, look: truss}
