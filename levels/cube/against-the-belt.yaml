# Conveyors. Some help and some hinder; a jump keeps whatever they gave.
format: 1
game: cube
name: Against the Belt
chapter: The Foundry
order: 12
sky: furnace
medals: {gold: 9.7, silver: 15, bronze: 25}
depth: 12
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 36], [0, 0, 62], [0, 0, 86], [0, 0, 109], [-13, 0, 110],
   [-25, 0, 110], [-37, 0, 110], [-49, 0, 110], [-62, 0, 110], [-62, 0, 134], [-62, -2, 196],
   [-62, -2, 208]]
things:
  - {at: [0, -1, 6], size: [14, 2, 24], material: ribbed}
  # With, then against
  - {at: [0, -0.5, 36], size: [8, 1, 36], material: grate, belt: [0, 0, 10]}
  - {at: [0, -1, 62], size: [12, 2, 16]}
  - {at: [0, -0.5, 86], size: [8, 1, 32], material: grate, belt: [0, 0, -9]}
  - {at: [0, -1, 109], size: [14, 2, 14]}
  - {at: [0, 2.5, 107], size: [14, 5, 1], checkpoint: true}
  # Across: each drags toward the melt
  - {at: [-13, -0.5, 110], size: [12, 1, 16], material: grate, belt: [0, 0, -8]}
  - {at: [-25, -0.5, 110], size: [12, 1, 16], material: grate, belt: [0, 0, 8]}
  - {at: [-37, -0.5, 110], size: [12, 1, 16], material: grate, belt: [0, 0, -8]}
  - {at: [-49, -0.5, 110], size: [12, 1, 16], material: grate, belt: [0, 0, 8]}
  - {at: [-31, -1, 121], size: [48, 1, 6], deadly: true}
  - {at: [-31, -1, 99], size: [48, 1, 6], deadly: true}
  - {at: [-62, -1, 110], size: [14, 2, 16]}
  - {at: [-62, 2.5, 110], size: [1, 5, 16], checkpoint: true}
  # A run-up for a gap too wide to run at
  - {at: [-62, -0.5, 134], size: [8, 1, 32], material: grate, belt: [0, 0, 12]}
  - {at: [-62, -3, 196], size: [18, 2, 48], material: ribbed}
  - {at: [-54.3, -1.25, 173.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [-62, 0.5, 208], size: [5, 5, 5], goal: true}
  # A narrow express, pointing at the goal
  - {at: [-21.02, 3.7, 84.04], size: [1.6, 0.6, 28.07], turn: [-8.19, -30.26, 0], material: grate, belt: [0, 0, 20]}
  - {at: [-48, 5.7, 146], size: [1.6, 0.6, 12.65], turn: [0, -18.43, 0], material: grate, belt: [0, 0, 20]}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [5.5, 2.5, 69.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, 115.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [0, 0.03, 111], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-68.5, 2.5, 102.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-62, 0.03, 114], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-70.5, 0.5, 219.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-6.5, -6, 30], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [6.5, -6, 30], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 30], size: [16, 1.4, 1.4], material: paint, look: truss}
  - {at: [-6.5, -6, 90], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [6.5, -6, 90], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 90], size: [16, 1.4, 1.4], material: paint, look: truss}
  - {at: [-68.5, -6, 140], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-55.5, -6, 140], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-62, 12.6, 140], size: [16, 1.4, 1.4], material: paint, look: truss}
  - {at: [9, 1, 60], size: [1, 1, 110], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-34, -20, 56], size: [16, 40, 16], material: rust, look: tank}
  - {at: [-80, 0, 170], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [14, 0, 130], size: [5, 60, 5], material: brick, look: chimney}
