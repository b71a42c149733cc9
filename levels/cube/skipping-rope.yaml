# Hot bars sweep the floors. Hop the low ones, and stay down under the high ones.
format: 1
game: cube
name: Skipping Rope
chapter: The Foundry
order: 14
sky: furnace
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 33], [0, 0, 54], [0, 0, 77], [-25, 0, 80], [-50, 0, 80],
   [-50, 0, 103], [-50, 0, 141], [-46, 0, 181]]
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
  - {at: [-25, -0.5, 80], size: [20, 1, 8], material: grate}
  - {at: [-25, 2.5, 80], size: [1, 5, 8], checkpoint: true}
  # Two low, opposed
  - {at: [-50, -1, 80], size: [30, 2, 30]}
  - {at: [-50, 2.5, 80], size: [1.6, 5, 1.6], material: paint, look: machine}
  - {at: [-50, 0.6, 80], size: [29, 0.5, 0.5], deadly: true, spin: [0, 65, 0]}
  - {at: [-50, 1.2, 80], size: [29, 0.5, 0.5], deadly: true, spin: [0, -65, 0]}
  - {at: [-50, -0.5, 103], size: [8, 1, 16], material: grate}
  - {at: [-50, 2.5, 101], size: [8, 5, 1], checkpoint: true}
  # A catwalk through three paddle wheels
  - {at: [-50, -0.5, 141], size: [5, 1, 60], material: grate}
  - {at: [-53.5, 3, 122], size: [14, 0.6, 0.6], deadly: true, spin: [0, 0, -80]}
  - {at: [-46.5, 3, 140], size: [14, 0.6, 0.6], turn: [0, 0, 50], deadly: true, spin: [0, 0, 80]}
  - {at: [-53.5, 3, 158], size: [14, 0.6, 0.6], turn: [0, 0, 100], deadly: true, spin: [0, 0, -80]}
  - {at: [-46, -1, 181], size: [20, 2, 20], material: ribbed}
  - {at: [-37.3, 1.1, 172.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-46, 2.5, 183], size: [5, 5, 5], goal: true}
  # Lamp brackets, well above the ropes
  - {at: [-10, 2.5, 114], size: [1.6, 1, 1.6], material: rust}
  - {at: [-26, 3.5, 136], size: [1.6, 1, 1.6], material: rust}
  - {at: [-36, 3.5, 158], size: [1.6, 1, 1.6], material: rust}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-8, 0.03, 80], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-53.5, -8, 123], size: [1, 23, 1], material: paint, look: truss}
  - {at: [-46.5, -8, 141], size: [1, 23, 1], material: paint, look: truss}
  - {at: [-53.5, -8, 159], size: [1, 23, 1], material: paint, look: truss}
  - {at: [-36.5, 2.5, 190.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-55.5, 2.5, 190.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-30, -16, 44], size: [16, 40, 16], material: rust, look: tank}
  - {at: [24, 0, 100], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [19, 0, 56], size: [1, 1, 100], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-74, 0, 130], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-6.5, -6, 54], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [6.5, -6, 54], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 54], size: [16, 1.4, 1.4], material: paint, look: truss}
