# Jump height. Tall ledges want a long press; gaps under hot ducts want a tap.
format: 1
game: cube
name: Mind Your Head
chapter: The Brickyards
order: 2
sky: dusk
medals: {gold: 19.7, silver: 24.7, bronze: 41.1}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 24], [0, 4, 64], [0, 9.5, 86], [0, 9.5, 112], [0, 9.5, 133.5],
   [0, 9.5, 156.5], [-5, 14, 184], [-5, 14, 209], [0, 17, 242], [0, 17, 246]]
things:
  # Low, then high, with nothing to fall off
  - {at: [0, -1, 24], size: [14, 2, 60]}
  - {at: [0, 0.7, 18], size: [14, 1.4, 1.5], material: hazard}
  - {at: [0, 0.7, 32], size: [14, 1.4, 1.5], material: hazard}
  - {at: [0, -5, 64], size: [14, 18, 20], material: brick, look: building}
  - {at: [0, -2.5, 86], size: [14, 24, 24], material: brick, look: building}
  - {at: [0, 12, 80], size: [14, 5, 1], checkpoint: true}
  # A cold roof first, to bump against
  - {at: [0, 8.5, 112], size: [10, 2, 16], material: wood}
  - {at: [0, 7.5, 101], size: [10, 1, 6], material: grate}
  - {at: [0, 14.5, 101], size: [12, 1, 14], material: ribbed}
  # Hot ducts
  - {at: [0, 12, 110], size: [10, 5, 1], checkpoint: true}
  - {at: [0, 8.5, 133.5], size: [10, 2, 17], material: wood}
  - {at: [0, 15.6, 123], size: [16, 2, 12], deadly: true}
  - {at: [0, 8.5, 156.5], size: [10, 2, 19], material: wood}
  - {at: [0, 15.6, 145.5], size: [16, 2, 12], deadly: true}
  # Long, short, long
  - {at: [-5, 4, 184], size: [14, 20, 20], material: brick, look: building}
  - {at: [-5, 16.5, 182], size: [14, 5, 1], checkpoint: true}
  - {at: [-5, 13, 209], size: [10, 2, 19], material: wood}
  - {at: [-5, 20.1, 197.5], size: [16, 2, 12], deadly: true}
  - {at: [0, 5, 242], size: [20, 24, 26], material: brick, look: building}
  - {at: [8.7, 18.1, 230.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [0, 19.5, 246], size: [5, 5, 5], goal: true}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [6.5, 6.5, 73.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-6.5, 12, 97.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-11.5, 16.5, 174.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [9.5, 19.5, 254.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-9.5, 19.5, 254.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-8.5, 0.6, 123], size: [1.2, 32, 1.2], material: paint, look: truss}
  - {at: [8.5, 0.6, 123], size: [1.2, 32, 1.2], material: paint, look: truss}
  - {at: [0, 17.2, 123], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [-8.5, 0.6, 145.5], size: [1.2, 32, 1.2], material: paint, look: truss}
  - {at: [8.5, 0.6, 145.5], size: [1.2, 32, 1.2], material: paint, look: truss}
  - {at: [0, 17.2, 145.5], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [-13.5, 5.1, 197.5], size: [1.2, 32, 1.2], material: paint, look: truss}
  - {at: [3.5, 5.1, 197.5], size: [1.2, 32, 1.2], material: paint, look: truss}
  - {at: [-5, 21.7, 197.5], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [10, 2, 30], size: [1, 1, 80], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-9, 7, 135], size: [1, 1, 70], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [17, 0, 100], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-22, -8, 60], size: [12, 40, 12], material: rust, look: tank}
  - {at: [14, 4, 200], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [0, 0.03, 8], size: [2.5, 0.06, 4], look: arrow}
