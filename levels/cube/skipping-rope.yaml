# Hot bars sweep the floors. Hop the low ones, and stay down under the high ones.
format: 1
game: cube
name: Skipping Rope
chapter: The Foundry
order: 14
sky: furnace
medals: {gold: 9.2, silver: 21.5, bronze: 35.8}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 33], [0, 0, 54], [0, 0, 77], [-35, 0, 80], [-70, 0, 80],
   [-70, 0, 57], [-70, 0, 19], [-72, 0, -21]]
things:
  - {at: [0, -1, 6], size: [14, 2, 24], material: ribbed}
  # One rope
  - {at: [0, -1, 33], size: [26, 2, 26]}
  - {at: [0, 2.5, 33], size: [1.6, 5, 1.6], material: paint, look: machine}
  - {at: [0, 0.6, 33], size: [25, 0.5, 0.5], deadly: true, spin: [0, 55, 0]}
  - {at: [0, -0.5, 54], size: [8, 1, 16], material: grate}
  - {at: [0, 2.5, 54], size: [8, 5, 1], checkpoint: true}
  # Low and high
  - {at: [0, -1, 77], size: [30, 2, 30]}
  - {at: [0, 2.5, 77], size: [1.6, 5, 1.6], material: paint, look: machine}
  - {at: [0, 0.6, 77], size: [29, 0.5, 0.5], deadly: true, spin: [0, 70, 0]}
  - {at: [0, 4.2, 77], size: [29, 0.5, 0.5], turn: [0, 90, 0], deadly: true, spin: [0, -50, 0]}
  - {at: [-35, -0.5, 80], size: [40, 1, 8], material: grate}
  - {at: [-35, 2.5, 80], size: [1, 5, 8], checkpoint: true}
  # Two low, opposed
  - {at: [-70, -1, 80], size: [30, 2, 30]}
  - {at: [-70, 2.5, 80], size: [1.6, 5, 1.6], material: paint, look: machine}
  - {at: [-70, 0.6, 80], size: [29, 0.5, 0.5], deadly: true, spin: [0, 65, 0]}
  - {at: [-70, 1.2, 80], size: [29, 0.5, 0.5], deadly: true, spin: [0, -65, 0]}
  - {at: [-70, -0.5, 57], size: [8, 1, 16], material: grate}
  - {at: [-70, 2.5, 59], size: [8, 5, 1], checkpoint: true}
  # A catwalk through three paddle wheels
  - {at: [-70, -0.5, 19], size: [5, 1, 60], material: grate}
  - {at: [-73.5, 3, 38], size: [14, 0.6, 0.6], deadly: true, spin: [0, 0, -80]}
  - {at: [-66.5, 3, 20], size: [14, 0.6, 0.6], turn: [0, 0, 50], deadly: true, spin: [0, 0, 80]}
  - {at: [-73.5, 3, 2], size: [14, 0.6, 0.6], turn: [0, 0, 100], deadly: true, spin: [0, 0, -80]}
  - {at: [-72, -1, -21], size: [16, 2, 20], material: ribbed}
  - {at: [-65.3, 1.1, -12.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-72, 2.5, -23], size: [5, 5, 5], goal: true}
  # A lamp bracket in the middle of the gulf
  - {at: [-40, -5, 20], size: [1.2, 12, 1.2], material: paint, look: truss}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-8, 0.03, 80], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-70, 0.03, 70], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-73.5, -8, 37], size: [1, 23, 1], material: paint, look: truss}
  - {at: [-66.5, -8, 19], size: [1, 23, 1], material: paint, look: truss}
  - {at: [-73.5, -8, 1], size: [1, 23, 1], material: paint, look: truss}
  - {at: [-64.5, 2.5, -30.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-79.5, 2.5, -30.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-26, -16, 118], size: [16, 40, 16], material: rust, look: tank}
  - {at: [24, 0, 100], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [19, 0, 56], size: [1, 1, 100], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-94, 0, 30], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-6.5, -6, 54], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [6.5, -6, 54], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 54], size: [16, 1.4, 1.4], material: paint, look: truss}
