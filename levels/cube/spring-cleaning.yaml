# Bounce pads. A level pad keeps your speed; a tilted one aims for you.
format: 1
game: cube
name: Spring Cleaning
chapter: The Brickyards
order: 7
sky: dusk
medals: {gold: 14.9, silver: 25.4, bronze: 42.3}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 14], [0, 11, 46], [0, 8, 72], [-10, 8, 96], [-30, 8, 112], [-56, 14, 116],
   [-56, 10, 135], [-56, 18, 180], [-30, 14, 186], [0, 27, 186]]
things:
  # One pad, one roof
  - {at: [0, -1, 14], size: [14, 2, 40]}
  - {at: [5.7, 1.1, 32.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [0, 0.1, 20], size: [8, 0.2, 5], bounce: 24}
  - {at: [0, -2, 46], size: [16, 26, 24], material: brick, look: building}
  - {at: [0, 13.5, 48], size: [16, 5, 1], checkpoint: true}
  # Pad to pad
  - {at: [0, 7, 72], size: [9, 2, 9], material: rust}
  - {at: [0, 8.1, 72], size: [8, 0.2, 8], bounce: 20}
  - {at: [-10, 7, 96], size: [9, 2, 9], material: rust}
  - {at: [-10, 8.1, 96], size: [8, 0.2, 8], bounce: 20}
  - {at: [-30, 7, 112], size: [9, 2, 9], material: rust}
  - {at: [-30, 8.1, 112], size: [8, 0.2, 8], bounce: 20}
  - {at: [-56, 1, 116], size: [18, 26, 20], material: brick, look: building}
  - {at: [-56, 16.5, 116], size: [18, 5, 1], checkpoint: true}
  # The cannon
  - {at: [-56, 8.5, 135], size: [10, 0.6, 16], turn: [28, 0, 0], bounce: 34}
  - {at: [-56, 3, 180], size: [22, 30, 30], material: brick, look: building}
  - {at: [-46.3, 18.75, 166.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#6d7f4a"}
  - {at: [-56, 20.5, 180], size: [22, 5, 1], checkpoint: true}
  - {at: [-30, 13, 186], size: [9, 2, 9], material: rust}
  - {at: [-30, 14.1, 186], size: [8, 0.2, 8], bounce: 27}
  - {at: [0, 6, 186], size: [22, 42, 22], material: brick, look: building}
  - {at: [2, 29.5, 186], size: [5, 5, 5], goal: true}
  # Two small pads straight up the middle
  - {at: [0, 7, 102], size: [1.6, 2, 1.6], material: rust}
  - {at: [0, 8.1, 102], size: [1.6, 0.2, 1.6], bounce: 25}
  - {at: [0, 11, 136], size: [1.6, 2, 1.6], material: rust}
  - {at: [0, 12.1, 136], size: [1.6, 0.2, 1.6], bounce: 35}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-7.5, 13.5, 57.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-64.5, 16.5, 106.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-56, 14.03, 120], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-66.5, 20.5, 194.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-54, 18.03, 186], size: [2.5, 0.06, 4], look: arrow, turn: [0, 90, 0]}
  - {at: [10.5, 29.5, 175.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [10.5, 29.5, 196.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [16, 4, 90], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-28, -12, 150], size: [16, 40, 16], material: rust, look: tank}
  - {at: [10, 3, 14], size: [1, 1, 50], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-76, 10, 150], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-10.5, 5, 52], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [10.5, 5, 52], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 23.6, 52], size: [24, 1.4, 1.4], material: paint, look: truss}
