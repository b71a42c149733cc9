# Presses. Time a run under them, or ride one up and cross their backs.
format: 1
game: cube
name: Stamping Hall
chapter: The Foundry
order: 10
sky: furnace
medals: {gold: 15.1, silver: 24, bronze: 40}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 44], [0, 0, 92], [0, 0, 101], [-32, 0, 102], [-64, 0, 102], [-64, 0, 139],
   [-60, 0, 184]]
things:
  - {at: [0, -1, 44], size: [12, 2, 100], material: ribbed}
  # One alone, then three in a wave
  - {at: [0, 8, 26], size: [12, 7, 8], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.45, wait: 1.5, phase: 0}}
  - {at: [0, 2.5, 38], size: [12, 5, 1], checkpoint: true}
  - {at: [0, 8, 52], size: [12, 7, 8], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.45, wait: 1.1, phase: 0}}
  - {at: [0, 8, 65], size: [12, 7, 8], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.45, wait: 1.1, phase: 0.78}}
  - {at: [0, 8, 78], size: [12, 7, 8], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.45, wait: 1.1, phase: 0.56}}
  - {at: [0, -1, 101], size: [14, 2, 14]}
  - {at: [0, 2.5, 99], size: [14, 5, 1], checkpoint: true}
  # Rams that shove sideways
  - {at: [-32, -0.5, 102], size: [50, 1, 6], material: grate}
  - {at: [-18, 2, 109], size: [6, 4, 6], material: hazard, path: {through: [[0, 0, -7]], seconds: 0.6, wait: 0.9, phase: 0}}
  - {at: [-32, 2, 109], size: [6, 4, 6], material: hazard, path: {through: [[0, 0, -7]], seconds: 0.6, wait: 0.9, phase: 0.7}}
  - {at: [-46, 2, 109], size: [6, 4, 6], material: hazard, path: {through: [[0, 0, -7]], seconds: 0.6, wait: 0.9, phase: 0.4}}
  - {at: [-64, -1, 102], size: [14, 2, 14]}
  - {at: [-64, 2.5, 102], size: [1, 5, 14], checkpoint: true}
  # The long press: its halves take turns
  - {at: [-64, -1, 139], size: [12, 2, 60], material: ribbed}
  - {at: [-67, 8, 126], size: [6, 7, 14], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.5, wait: 1.2, phase: 0}}
  - {at: [-61, 8, 126], size: [6, 7, 14], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.5, wait: 1.2, phase: 0.5}}
  - {at: [-67, 8, 146], size: [6, 7, 14], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.5, wait: 1.2, phase: 0.25}}
  - {at: [-61, 8, 146], size: [6, 7, 14], material: hazard, path: {through: [[0, -4.45, 0]], seconds: 0.5, wait: 1.2, phase: 0.75}}
  - {at: [-60, -1, 184], size: [20, 2, 20]}
  - {at: [-51.3, 0.8, 175.3], size: [1.6, 1.6, 1.6], turn: [0, 10, 0], material: wood, look: crate}
  - {at: [-60, 2.5, 186], size: [5, 5, 5], goal: true}
  # From the back of the last press, a way over the corner
  - {at: [-20, 11, 124], size: [2, 2, 2], material: rust}
  - {at: [-38, 10, 150], size: [2, 2, 2], material: rust}
  - {at: [-4, 12, 100], size: [2, 2, 2], material: rust, look: bare}
scenery:
  - {at: [-5.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [5.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-7.5, -4.5, 26], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [7.5, -4.5, 26], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [0, 15.6, 26], size: [18, 1.4, 1.4], material: paint, look: truss}
  - {at: [-7.5, -4.5, 52], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [7.5, -4.5, 52], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [0, 15.6, 52], size: [18, 1.4, 1.4], material: paint, look: truss}
  - {at: [-7.5, -4.5, 65], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [7.5, -4.5, 65], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [0, 15.6, 65], size: [18, 1.4, 1.4], material: paint, look: truss}
  - {at: [-7.5, -4.5, 78], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [7.5, -4.5, 78], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [0, 15.6, 78], size: [18, 1.4, 1.4], material: paint, look: truss}
  - {at: [6.5, 2.5, 107.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [0, 0.03, 103], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-70.5, 2.5, 95.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-64, 0.03, 105], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-71.5, -4.5, 126], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [-56.5, -4.5, 126], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [-64, 15.6, 126], size: [18, 1.4, 1.4], material: paint, look: truss}
  - {at: [-71.5, -4.5, 146], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [-56.5, -4.5, 146], size: [1.2, 39, 1.2], material: paint, look: truss}
  - {at: [-64, 15.6, 146], size: [18, 1.4, 1.4], material: paint, look: truss}
  - {at: [-50.5, 2.5, 193.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-69.5, 2.5, 193.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-4, 6, 108], size: [1, 16, 1], material: paint, look: truss}
  - {at: [-4, 11.5, 104], size: [0.8, 0.8, 8], material: rust, look: girder}
  - {at: [11, 2, 44], size: [1, 1, 100], material: rust, look: pipe, repeat: {count: 3, step: [0, -1.5, 0]}}
  - {at: [-24, -14, 60], size: [16, 40, 16], material: rust, look: tank}
  - {at: [14, 4, 130], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-74, 3, 140], size: [1, 1, 70], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
