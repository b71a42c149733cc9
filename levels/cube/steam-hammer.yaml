# Pistons throw whatever stands on them. Jump as one rises, and go higher still.
format: 1
game: cube
name: Steam Hammer
chapter: The Foundry
order: 15
sky: furnace
medals: {gold: 12.7, silver: 26.4, bronze: 43.9}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 10], [0, 0, 30.2], [0, 14, 46], [0, 14, 61.2], [0, 17, 106], [-14, 17, 112],
   [-40, 21, 112], [-68, 32, 112], [-68, 32, 127.2], [-66, 34, 178]]
things:
  - {at: [0, -1, 10], size: [14, 2, 32], material: ribbed}
  # Straight up
  - {at: [0, -2.5, 30.2], size: [8, 5, 8], material: hazard, path: {through: [[0, 4, 0]], seconds: 0.17, wait: 1.1, steady: true, phase: 0}}
  - {at: [0, -1, 46], size: [16, 30, 22], material: ribbed, look: building}
  - {at: [0, 16.5, 48], size: [16, 5, 1], checkpoint: true}
  # Up and onward
  - {at: [0, 11.5, 61.2], size: [8, 5, 8], material: hazard, path: {through: [[0, 3, 4]], seconds: 0.17, wait: 1.1, steady: true, phase: 0}}
  - {at: [0, 1, 106], size: [18, 32, 30], material: ribbed, look: building}
  - {at: [0, 19.5, 106], size: [18, 5, 1], checkpoint: true}
  # From one to the next
  - {at: [-14, 14.5, 112], size: [8, 5, 8], material: hazard, path: {through: [[-2, 3.5, 0]], seconds: 0.17, wait: 1.1, steady: true, phase: 0}}
  - {at: [-40, 18.5, 112], size: [10, 5, 10], material: hazard, path: {through: [[-2, 4, 0]], seconds: 0.17, wait: 1.1, steady: true, phase: 0.3}}
  - {at: [-68, 8, 112], size: [20, 48, 22], material: ribbed, look: building}
  - {at: [-68, 34.5, 112], size: [1, 5, 22], checkpoint: true}
  - {at: [-68, 29.5, 127.2], size: [8, 5, 8], material: hazard, path: {through: [[0, 3, 4.5]], seconds: 0.17, wait: 1.1, steady: true, phase: 0}}
  - {at: [-66, 9, 178], size: [24, 50, 32], material: ribbed, look: building}
  - {at: [-55.3, 34.8, 163.3], size: [1.6, 1.6, 1.6], turn: [0, -15, 0], material: wood, look: crate}
  - {at: [-66, 36.5, 180], size: [5, 5, 5], goal: true}
  # A small, fierce one
  - {at: [-22, 14.5, 142], size: [2.4, 5, 2.4], material: hazard, path: {through: [[-3.5, 4, 3]], seconds: 0.14, wait: 0.5, steady: true, phase: 0}}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [0, 0.03, 18], size: [2.5, 0.06, 4], look: arrow}
  - {at: [7.5, 16.5, 56.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [8.5, 19.5, 120.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-2, 17.03, 112], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-77.5, 34.5, 101.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-68, 32.03, 118], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-54.5, 36.5, 193.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-77.5, 36.5, 193.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [18, 20, 80], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-34, -10, 76], size: [18, 40, 18], material: rust, look: tank}
  - {at: [11, 3, 10], size: [1, 1, 44], material: rust, look: pipe, repeat: {count: 3, step: [0, -1.5, 0]}}
  - {at: [-90, 30, 150], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-11.5, 11, 108], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [11.5, 11, 108], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 29.6, 108], size: [26, 1.4, 1.4], material: paint, look: truss}
