# Every look, material and role in one yard.
format: 1
game: cube
name: Every Look
sky: dusk
start: [0, 0.5, 0]
guide: [[0, 0, 0], [0, 0, 60], [0, 2, 100]]
medals: {gold: 8, silver: 12, bronze: 20}
things:
  - {at: [0, -1, 14], size: [22, 2, 44]}
  - {at: [-11.5, 4, 16], size: [1, 10, 30], material: brick}
  - {at: [12, 1.5, 24], size: [2, 5, 12], material: ribbed}
  - {at: [-7, 1, 5], size: [2, 2, 2], look: crate}
  - {at: [-7, 0.7, 8], size: [1, 1.4, 1], look: barrel}
  - {at: [-8, 1.5, 13], size: [3, 3, 4], look: machine}
  - {at: [-7.5, 3, 22], size: [5, 6, 5], look: tank}
  - {at: [8, 1, 7], size: [1.5, 1.5, 6], look: pipe}
  - {at: [0, 8, 20], size: [24, 1, 0.8], look: girder}
  - {at: [0, 9, 32], size: [24, 1.6, 1.6], look: truss}
  - {at: [4, 0.15, 5], size: [2.5, 0.3, 2.5], bounce: 20}
  - {at: [5, 0.05, 13], size: [4, 0.2, 6], deadly: true}
  - {at: [-3.5, 1.5, 12], size: [2, 3, 2], teleport: far}
  - {at: [4, 1, 19], size: [2, 2, 2], material: metal, charge: plus}
  - {shape: sphere, at: [-3, 1, 19], radius: 1, material: metal, charge: minus, mass: 50}
  - {at: [0, 2, 30], size: [8, 4, 1], checkpoint: true}
  - {at: [0, -0.25, 48], size: [8, 0.5, 24], material: wood}
  - {at: [9, 1, 46], size: [4, 0.5, 4], material: grate, path: {through: [[0, 3, 12]], seconds: 3}}
  - {id: far, at: [-9, 2, 52], size: [5, 0.6, 5], material: metal}
  - {at: [0, -1, 80], size: [14, 2, 40], material: rust}
  - {at: [13, -4, 76], size: [10, 22, 16], look: building}
  - {at: [0, 2, 92], size: [4, 4, 2], goal: true}
scenery:
  - {at: [10.8, 0.55, 5], size: [0.1, 1.1, 24], look: railing}
  - {at: [3.6, 2, 40], size: [0.3, 4, 0.3], look: lamp}
  - {at: [-4, 2, 2], size: [0.3, 4, 0.3], look: lamp}
  - {at: [0, 0.02, 8], size: [1.6, 0.04, 5], look: arrow}
  - {at: [10.9, 2, 22], size: [0.3, 3, 3], look: fan}
  - {at: [10.9, 2, 27], size: [0.2, 2, 3], look: window}
  - {at: [-10.9, 1, 16], size: [0.1, 0.15, 20], look: neon, color: "#ff60a0"}
  - {at: [-16, 0, 70], size: [4, 50, 4], look: chimney}
