# Running. A railed street that bends and dips; its first gaps have a floor under them.
format: 1
game: cube
name: First Steps
chapter: The Brickyards
order: 1
sky: dusk
medals: {gold: 17.2, silver: 21.7, bronze: 36.1}
depth: 14
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 16], [0, 0, 38], [0, -4, 58], [0, -4, 66], [-24, -4, 66], [-35, -4, 68],
   [-35, -4, 73], [-35, 0, 93], [-35, 0, 104], [-35, 0, 130], [-35, 0, 153], [-31, -1, 177],
   [-24, -2, 206], [-24, -2, 210]]
things:
  # The street
  - {at: [0, -1, 16], size: [14, 2, 44]}
  - {at: [5.7, 1.1, -4.7], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-6.9, 0.6, 20], size: [0.2, 1.2, 36], material: paint, look: railing}
  - {at: [6.9, 0.6, 20], size: [0.2, 1.2, 36], material: paint, look: railing}
  - {at: [0, 2, -6.5], size: [14, 4, 1], material: brick}
  - {at: [0, -2.49, 47.9], size: [14, 1, 20.4], turn: [11.31, 0, 0], material: wood}
  - {at: [0, -5, 66], size: [14, 2, 16]}
  - {at: [5.7, -3.2, 72.7], size: [1.6, 1.6, 1.6], turn: [0, 10, 0], material: wood, look: crate}
  - {at: [0, -3.4, 73.9], size: [14, 1.2, 0.2], material: paint, look: railing}
  - {at: [6.9, -3.4, 66], size: [0.2, 1.2, 16], material: paint, look: railing}
  - {at: [-24, -5, 66], size: [34, 2, 14], material: brick}
  - {at: [-20, -3.4, 72.9], size: [26, 1.2, 0.2], material: paint, look: railing}
  - {at: [-24, -3.4, 59.1], size: [34, 1.2, 0.2], material: paint, look: railing}
  - {at: [-40.9, -3.4, 66], size: [0.2, 1.2, 14], material: paint, look: railing}
  - {at: [-35, -2.49, 83.1], size: [12, 1, 20.4], turn: [-11.31, 0, 0], material: wood}
  # A kerb to hop, then a trench that does no harm
  - {at: [-35, -1, 104], size: [12, 2, 22]}
  - {at: [-35, 2.5, 97], size: [12, 5, 1], checkpoint: true}
  - {at: [-35, 0.5, 107], size: [12, 1, 1], material: hazard}
  - {at: [-35, -2.4, 118], size: [12, 2, 6], material: grate}
  - {at: [-35, -1, 130], size: [12, 2, 18], material: brick}
  # Now for real
  - {at: [-35, 2.5, 126], size: [12, 5, 1], checkpoint: true}
  - {at: [-35, -1, 153], size: [12, 2, 18], material: wood}
  - {at: [-31, -2, 177], size: [12, 2, 18], material: wood}
  - {at: [-24, -9, 206], size: [20, 14, 26], material: brick, look: building}
  - {at: [-32.7, -1.25, 194.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#6d7f4a"}
  - {at: [-24, 0.5, 210], size: [5, 5, 5], goal: true}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-6.5, 2.5, 37.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-40.5, -1.5, 59.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [0, -3.97, 66], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-35, -3.97, 68], size: [2.5, 0.06, 4], look: arrow}
  - {at: [0, 0.03, 12], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-29.5, 2.5, 93.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-29.5, 2.5, 138.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-36.5, 1.5, 185.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-14.5, 0.5, 218.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-33.5, 0.5, 218.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-9.5, -6, 26], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -6, 26], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 26], size: [22, 1.4, 1.4], material: paint, look: truss}
  - {at: [-43.5, -6, 153], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-26.5, -6, 153], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-35, 12.6, 153], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [-10, -1, 20], size: [1, 1, 70], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-44, 0, 130], size: [1, 1, 90], material: rust, look: pipe, repeat: {count: 3, step: [0, -1.5, 0]}}
  - {at: [14, -14, 70], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-19, -18, 96], size: [12, 40, 12], material: rust, look: tank}
  - {at: [-50, -10, 190], size: [5, 60, 5], material: brick, look: chimney}
