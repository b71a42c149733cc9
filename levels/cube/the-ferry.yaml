# Moving platforms. They carry the cube, and lend it their speed.
format: 1
game: cube
name: The Ferry
chapter: The Brickyards
order: 5
sky: dusk
medals: {gold: 14.5, silver: 27.6, bronze: 46}
depth: 12
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 8], [0, 0, 26.5], [0, 0, 62], [0, 0, 77.5], [0, 0, 132], [-18, 0, 126],
   [-34, 0, 140], [-52, 0, 134], [-52, 0, 148], [-52, 12, 165], [-52, 12, 170]]
things:
  # A shuttle over a shallow dock
  - {at: [0, -1, 8], size: [14, 2, 28]}
  - {at: [5.7, 1.1, 20.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [0, -2.6, 37], size: [14, 2, 30], material: grate}
  - {at: [0, -0.5, 26.5], size: [8, 1, 8], material: paint, path: {through: [[0, 0, 21]], seconds: 2.5, wait: 1.2}}
  - {at: [0, -7, 62], size: [14, 14, 20], material: brick, look: building}
  - {at: [0, 2.5, 60], size: [14, 5, 1], checkpoint: true}
  # The ferry proper
  - {at: [0, -0.5, 77.5], size: [9, 1, 9], material: paint, path: {through: [[0, 0, 40]], seconds: 4, wait: 1.2, phase: 0.5}}
  - {at: [0, -7, 132], size: [14, 14, 18], material: brick, look: building}
  - {at: [5.7, 0.8, 139.7], size: [1.6, 1.6, 1.6], turn: [0, -15, 0], material: wood, look: crate}
  - {at: [0, 2.5, 130], size: [14, 5, 1], checkpoint: true}
  # Two that cross, and a lift
  - {at: [-18, -0.5, 126], size: [8, 1, 8], material: paint, path: {through: [[0, 0, 14]], seconds: 2.5, wait: 0.4}}
  - {at: [-34, -0.5, 140], size: [8, 1, 8], material: paint, path: {through: [[0, 0, -14]], seconds: 2.5, wait: 0.4}}
  - {at: [-52, -7, 134], size: [14, 14, 18], material: brick, look: building}
  - {at: [-52, 2.5, 134], size: [1, 5, 18], checkpoint: true}
  - {at: [-52, -0.5, 148], size: [9, 1, 9], material: paint, path: {through: [[0, 12, 0]], seconds: 2.5, wait: 1}}
  - {at: [-52, -1, 165], size: [18, 26, 24], material: brick, look: building}
  - {at: [-52, 14.5, 170], size: [5, 5, 5], goal: true}
  # Mooring posts, for those who will not wait
  - {at: [-9, -2, 97], size: [1.6, 6, 1.6], material: wood}
  - {at: [-30, 3, 152], size: [1.6, 6, 1.6], material: wood}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-6.5, 2.5, 71.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [0, 0.03, 134], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-58.5, 2.5, 125.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-52, 0.03, 139], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-43.5, 14.5, 176.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-60.5, 14.5, 176.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-8, -6, 84], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8, -6, 84], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 84], size: [19, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8, -6, 110], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8, -6, 110], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 110], size: [19, 1.4, 1.4], material: paint, look: truss}
  - {at: [10, -2, 95], size: [1, 1, 60], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [20, -16, 40], size: [12, 40, 12], material: rust, look: tank}
  - {at: [-30, -8, 100], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-68, 0, 160], size: [5, 60, 5], material: brick, look: chimney}
