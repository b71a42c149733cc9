# The last climb: once round the great stack, with a little of everything.
format: 1
game: cube
name: Daybreak
chapter: The Dynamo
order: 24
sky: dawn
medals: {gold: 21.8, silver: 37.7, bronze: 62.8}
depth: 10
start: [0, 0.5, -34]
guide:
  [[0, 0, -34], [0, 0, -24], [0, 2, 4], [3, 5, 22], [0, 8, 40], [0, 10, 62], [-20, 10, 64],
   [-44, 10, 64], [-64, 10, 64], [-66, 20, 46], [-66, 20, 33], [-66, 20, 2], [-66, 33, -16],
   [-59, 33, -16], [-37, 33, -14], [-32, 33, -12], [-32, 33, -1.8], [-32, 44, 22], [-32, 44, 32]]
things:
  - {at: [0, -1, -24], size: [14, 2, 32], material: panel}
  # The stack
  - {at: [-32, 2, 32], size: [26, 84, 26], material: brick, look: building}
  # East side: stones
  - {at: [0, 1, 4], size: [9, 2, 9], material: wood}
  - {at: [3, 4, 22], size: [8, 2, 8], material: wood}
  - {at: [0, 7, 40], size: [8, 2, 8], material: wood}
  - {at: [0, 9, 62], size: [14, 2, 14]}
  - {at: [0, 12.5, 62], size: [14, 5, 1], checkpoint: true}
  # North side: a belt, a rope and a pad
  - {at: [-20, 9.5, 64], size: [26, 1, 7], material: grate, belt: [7, 0, 0]}
  - {at: [-44, 9, 64], size: [18, 2, 18]}
  - {at: [-44, 10.6, 64], size: [17, 0.5, 0.5], deadly: true, spin: [0, 70, 0]}
  - {at: [-64, 9, 64], size: [10, 2, 10], material: rust}
  - {at: [-64, 10.1, 64], size: [7, 0.2, 7], bounce: 23}
  - {at: [-66, 19, 46], size: [14, 2, 14]}
  - {at: [-66, 22.5, 46], size: [14, 5, 1], checkpoint: true}
  # West side: a ferry and a shaft
  - {at: [-66, 19.5, 33], size: [8, 1, 8], material: paint, path: {through: [[0, 0, -14]], seconds: 1.8, wait: 0.6}}
  - {at: [-66, 19, 2], size: [12, 2, 22]}
  - {at: [-66, 22.5, 9], size: [12, 5, 1], checkpoint: true}
  - {at: [-69.5, 26.5, -4], size: [3, 13, 10], material: brick}
  - {at: [-62.5, 26.5, -4], size: [3, 13, 10], material: brick}
  - {at: [-66, 25.5, -16], size: [14, 15, 14]}
  - {at: [-66, 35.5, -16], size: [14, 5, 1], checkpoint: true}
  # South side: the high wire, and a hammer to the top
  - {at: [-48, 32.5, -15], size: [2.4, 1, 22.09], turn: [0, 84.81, 0], material: paint, look: girder}
  - {at: [-32, 32, -12], size: [10, 2, 12], material: panel}
  - {at: [-32, 30.5, -1.8], size: [8, 5, 8], material: hazard, path: {through: [[0, 4, 1.5]], seconds: 0.17, wait: 1.1, steady: true}}
  - {at: [-32, 46.5, 32], size: [5, 5, 5], goal: true}
  # Up the side of the stack itself
  - {at: [-14.5, 29, 32], size: [1, 26, 10], material: ribbed}
scenery:
  - {at: [-6.5, 2.5, -39.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [6.5, 2.5, -39.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [0, 0.03, -16], size: [2.5, 0.06, 4], look: arrow}
  - {at: [6.5, 12.5, 68.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-2, 10.03, 64], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-72.5, 22.5, 52.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-66, 20.03, 43], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-60.5, 22.5, 12.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-72.5, 35.5, -22.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-64, 33.03, -16], size: [2.5, 0.06, 4], look: arrow, turn: [0, 90, 0]}
  - {at: [-27.5, 35.5, -17.5], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-32, 33.03, -10], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-44, 46.5, 20], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-20, 46.5, 20], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-44, 46.5, 44], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [-20, 46.5, 44], size: [0.4, 5, 0.4], look: lamp, color: "#fff0d0"}
  - {at: [10, 0, 20], size: [1, 1, 90], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [22, 0, 70], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-90, -6, 20], size: [14, 40, 14], material: rust, look: tank}
  - {at: [-9.5, -6, -12], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -6, -12], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, -12], size: [22, 1.4, 1.4], material: paint, look: truss}
