# A descent. Run each deck to the opening at its end, or dive through the ring of fire in its middle.
format: 1
game: cube
name: Down the Flue
chapter: The Foundry
order: 13
sky: furnace
medals: {gold: 11, silver: 27.7, bronze: 46.2}
depth: 58
start: [0, 0.5, 9]
guide:
  [[0, 0, 9], [-3, 0, 34], [0, 0, 72], [0, -16, 76], [2.5, -16, 46], [0, -16, 12], [0, -32, 9],
   [-3, -32, 38], [0, -32, 72], [0, -48, 76], [0, -48, 24]]
things:
  # The flue
  - {at: [-13, -24.4, 42], size: [2, 51.2, 88], material: brick, look: bare}
  - {at: [13, -24.4, 42], size: [2, 51.2, 88], material: brick, look: bare}
  - {at: [0, -24.4, -1], size: [24, 51.2, 2], material: brick, look: bare}
  - {at: [0, -24.4, 85], size: [24, 51.2, 2], material: brick, look: bare}
  # Top deck
  - {at: [0, -0.5, 15], size: [24, 1, 30], material: ribbed, look: bare}
  - {at: [0, -0.5, 54], size: [24, 1, 32], material: ribbed, look: bare}
  - {at: [-5, -0.5, 34], size: [14, 1, 8], material: grate, look: bare}
  - {at: [11, -0.5, 34], size: [2, 1, 8], material: grate, look: bare}
  - {at: [3.35, -0.45, 34], size: [2.7, 1, 8], deadly: true, look: bare}
  - {at: [6, -0.45, 31.35], size: [2.6, 1, 2.7], deadly: true, look: bare}
  - {at: [8.65, -0.45, 34], size: [2.7, 1, 8], deadly: true, look: bare}
  - {at: [6, -0.45, 36.65], size: [2.6, 1, 2.7], deadly: true, look: bare}
  - {at: [0, 0.3, 56], size: [24, 0.6, 1], deadly: true, look: bare}
  # Middle deck
  - {at: [0, -16.5, 28], size: [24, 1, 28], material: ribbed, look: bare}
  - {at: [0, -16.5, 67], size: [24, 1, 34], material: ribbed, look: bare}
  - {at: [-10.5, -16.5, 46], size: [3, 1, 8], material: grate, look: bare}
  - {at: [5.5, -16.5, 46], size: [13, 1, 8], material: grate, look: bare}
  - {at: [-7.65, -16.45, 46], size: [2.7, 1, 8], deadly: true, look: bare}
  - {at: [-5, -16.45, 43.35], size: [2.6, 1, 2.7], deadly: true, look: bare}
  - {at: [-2.35, -16.45, 46], size: [2.7, 1, 8], deadly: true, look: bare}
  - {at: [-5, -16.45, 48.65], size: [2.6, 1, 2.7], deadly: true, look: bare}
  - {at: [0, -15.7, 26], size: [24, 0.6, 1], deadly: true, look: bare}
  - {at: [0, -13.5, 72], size: [24, 5, 1], checkpoint: true}
  # Low deck
  - {at: [0, -32.5, 17], size: [24, 1, 34], material: ribbed, look: bare}
  - {at: [0, -32.5, 56], size: [24, 1, 28], material: ribbed, look: bare}
  - {at: [-5, -32.5, 38], size: [14, 1, 8], material: grate, look: bare}
  - {at: [11, -32.5, 38], size: [2, 1, 8], material: grate, look: bare}
  - {at: [3.35, -32.45, 38], size: [2.7, 1, 8], deadly: true, look: bare}
  - {at: [6, -32.45, 35.35], size: [2.6, 1, 2.7], deadly: true, look: bare}
  - {at: [8.65, -32.45, 38], size: [2.7, 1, 8], deadly: true, look: bare}
  - {at: [6, -32.45, 40.65], size: [2.6, 1, 2.7], deadly: true, look: bare}
  - {at: [0, -31.7, 56], size: [24, 0.6, 1], deadly: true, look: bare}
  - {at: [0, -29.5, 12], size: [24, 5, 1], checkpoint: true}
  # The hearth
  - {at: [0, -49, 42], size: [24, 2, 84], material: brick, look: bare}
  - {at: [-10.7, -47.25, 1.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#6d7f4a"}
  - {at: [10.7, -46.9, 1.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [0, -45.5, 24], size: [5, 5, 5], goal: true}
  # Melt all round, so that the only way down is in
  - {at: [-34, -3.5, 42], size: [40, 1, 168], deadly: true, look: bare}
  - {at: [34, -3.5, 42], size: [40, 1, 168], deadly: true, look: bare}
  - {at: [0, -3.5, -22], size: [28, 1, 40], deadly: true, look: bare}
  - {at: [0, -3.5, 106], size: [28, 1, 40], deadly: true, look: bare}
scenery:
  - {at: [0, 0.03, 20], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-11.7, 2, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, 2, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, 2, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, 2, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, 2, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, 2, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [0, -15.97, 64], size: [2.5, 0.06, 4], look: arrow, turn: [0, 180, 0]}
  - {at: [-11.7, -10, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -10, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, -10, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -10, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, -10, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -10, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.9, -3, 42], size: [1, 1, 84], material: rust, look: pipe}
  - {at: [11.9, -3, 42], size: [1, 1, 84], material: rust, look: pipe}
  - {at: [0, -31.97, 20], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-11.7, -26, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -26, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, -26, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -26, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, -26, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -26, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.9, -19, 42], size: [1, 1, 84], material: rust, look: pipe}
  - {at: [11.9, -19, 42], size: [1, 1, 84], material: rust, look: pipe}
  - {at: [-11.7, -42, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -42, 14], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, -42, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -42, 42], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-11.7, -42, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [11.7, -42, 70], size: [0.5, 1, 1.6], look: lamp, color: "#ffb060"}
  - {at: [-15, -6, 22], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [15, -6, 22], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 22], size: [33, 1.4, 1.4], material: paint, look: truss}
  - {at: [-15, -6, 62], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [15, -6, 62], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 62], size: [33, 1.4, 1.4], material: paint, look: truss}
  - {at: [22, 4, 80], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-24, -2, 50], size: [5, 60, 5], material: brick, look: chimney}
