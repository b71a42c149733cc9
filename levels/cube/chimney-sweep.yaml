# Wall jumps. Two shafts to climb, and a gap with a wall to kick off.
format: 1
game: cube
name: Chimney Sweep
chapter: The Brickyards
order: 4
sky: dusk
medals: {gold: 17.8, silver: 34, bronze: 56.7}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 17], [0, 11, 52], [0, 11, 105], [-24, 11, 110], [-50, 11, 110],
   [-50, 11, 134], [-50, 11, 162], [-50, 27, 184], [-26, 27, 186], [0, 27, 186]]
things:
  # A short shaft, with a floor
  - {at: [0, -1, 17], size: [14, 2, 46]}
  - {at: [-3.5, 5.5, 34], size: [3, 11, 12], material: brick}
  - {at: [3.5, 5.5, 34], size: [3, 11, 12], material: brick}
  - {at: [0, -2, 52], size: [14, 26, 24], material: brick, look: building}
  - {at: [0, 13.5, 50], size: [14, 5, 1], checkpoint: true}
  # Too far to jump; the wall makes up the rest
  - {at: [5, 10, 80], size: [2, 28, 26], material: brick}
  - {at: [0, -2, 105], size: [14, 26, 22], material: brick, look: building}
  - {at: [0, 13.5, 104], size: [14, 5, 1], checkpoint: true}
  # The long way to the tall shaft
  - {at: [-24, 10, 110], size: [22, 2, 9], material: wood}
  - {at: [-50, 10, 110], size: [16, 2, 12]}
  - {at: [-56.7, 12.1, 105.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-50, 10, 134], size: [9, 2, 22], material: wood}
  - {at: [-50, 10, 162], size: [12, 2, 28]}
  - {at: [-50, 13.5, 154], size: [12, 5, 1], checkpoint: true}
  - {at: [-53.5, 19, 170], size: [3, 16, 12], material: brick}
  - {at: [-46.5, 19, 170], size: [3, 16, 12], material: brick}
  - {at: [-50, 6, 184], size: [14, 42, 16], material: brick, look: building}
  - {at: [-26, 26, 186], size: [20, 2, 8], material: wood}
  - {at: [0, 6, 186], size: [20, 42, 20], material: brick, look: building}
  - {at: [-8.7, 27.75, 194.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [2, 29.5, 186], size: [5, 5, 5], goal: true}
  # The quick way: a perch, then up between the gables
  - {at: [0, 12, 141.5], size: [2, 2, 2], material: rust}
  - {at: [-2.6, 16, 170], size: [1.2, 16, 12], material: brick}
  - {at: [2.6, 16, 170], size: [1.2, 16, 12], material: brick}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [0, 0.03, 22], size: [2.5, 0.06, 4], look: arrow}
  - {at: [6.5, 13.5, 63.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-6.5, 13.5, 115.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [0, 11.03, 110], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-50, 11.03, 110], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-44.5, 13.5, 148.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-56.5, 29.5, 191.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-50, 27.03, 186], size: [2.5, 0.06, 4], look: arrow, turn: [0, 90, 0]}
  - {at: [9.5, 29.5, 195.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [14, 4, 50], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-24, 0, 140], size: [6, 60, 6], material: brick, look: chimney}
  - {at: [-9, 3, 20], size: [1, 1, 60], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-30, 8, 102], size: [50, 1, 1], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [20, -6, 130], size: [12, 40, 12], material: rust, look: tank}
  - {at: [-57, 5, 134], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-43, 5, 134], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-50, 23.6, 134], size: [17, 1.4, 1.4], material: paint, look: truss}
