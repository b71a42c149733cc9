# Two stacked crates of one charge throw the top one, and whoever stands on it.
format: 1
game: magnet
name: Going Up
chapter: Intake
order: 4
par: 2
start: [0, 0.5, -6]

captions:
  - {say: "The lift is out of order. It always has been."}
  - {say: "Do not stand on stacked crates. Above all, do not make them agree.",
     at: [0, 1, 1], size: [14, 4, 6]}
  - {say: "We will amend the safety notice.", at: [0, 8, 9], size: [14, 3, 6]}

things:
  # The hall.
  - {at: [-6.5, 6, 2], size: [1, 14, 24], material: panel, look: bare,
     repeat: {count: 2, step: [13, 0, 0]}}
  - {at: [0, 6, -10.5], size: [14, 14, 1], material: panel, look: bare, color: "#8fdccc",
     repeat: {count: 2, step: [0, 0, 25]}}
  - {at: [0, 13.5, 2], size: [14, 1, 26], material: panel, look: bare}
  - {at: [0, -0.5, 2], size: [12, 1, 24], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, 3.1, 10], size: [12, 6.2, 8], material: panel, look: bare, color: "#8fdccc"}
  - {id: under, at: [0, 0.7, 4.2], size: [1.4, 1.4, 1.4], material: metal, look: crate, mass: 400,
     field: 3.5}
  - {id: top, at: [0, 2.1, 4.2], size: [1.4, 1.4, 1.4], material: metal, look: crate, mass: 200,
     field: 3.5}
  # Steps up to the top of the stack.
  - {at: [2.3, 0.95, 4.75], size: [1.4, 1.9, 2.5], material: wood, look: crate}
  - {at: [3.7, 0.5, 4.75], size: [1.4, 1, 2.5], material: wood, look: crate}
  # The old lift's counterweight.
  - {id: weight, at: [0, 12.3, 4.2], size: [3, 1.4, 3], material: metal, look: bare, field: 16}
  - {id: exit, at: [0, 7.45, 12.5], size: [2, 2.5, 1], goal: true}
  - {at: [-5.65, 1.2, -3.3], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}
  - {at: [5, 1.8, -3.2], size: [1.6, 3.6, 1.6], material: panel, look: tank,
     repeat: {count: 2, step: [0, 0, 2]}}

scenery:
  - {at: [0, 12.75, -4], size: [12, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [0, 12.94, -7], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [0, 6.08, 6.19], size: [12, 0.26, 0.4], material: hazard, look: bare}
  - {at: [-1.4, 5.8, 5.85], size: [0.4, 11.6, 0.3], material: paint, look: truss, color: "#d8b040",
     repeat: {count: 2, step: [2.8, 0, 0]}}
  - {at: [-5.94, 6.25, -4], size: [0.12, 12.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [-5.96, 3.9, -7], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 2, step: [0, 0, 6]}}
  - {at: [-5.96, 9.1, -7], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-5.68, 11.6, 2], size: [0.4, 0.4, 24], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [5.94, 6.25, -4], size: [0.12, 12.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [5.96, 3.9, -7], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 2, step: [0, 0, 6]}}
  - {at: [5.96, 9.1, -7], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [5.68, 11.6, 2], size: [0.4, 0.4, 24], material: paint, look: pipe, color: "#d8dcd0"}
  # The room's number.
  - {shape: compound, at: [4.3, 3.6, 5.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [1.03, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [0.33, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [-0.68, 0, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.33, 0.425, 0], size: [0.3, 1.15, 0.04], look: bare},
       {at: [-1.03, 0, 0], size: [0.3, 2, 0.04], look: bare}]}

lights:
  - {at: [0, 11.5, -7], color: "#e4f0f4", reach: 22, power: 0.3}
  - {at: [0, 11.5, -1], color: "#e4f0f4", reach: 22, power: 0.3}
  - {at: [0, 11.5, 5], color: "#e4f0f4", reach: 22, power: 0.3}
  - {at: [0, 11.5, 11], color: "#e4f0f4", reach: 22, power: 0.3}
  - {at: [0, 8.2, 11], color: "#9cf0b0", reach: 7, power: 0.3}
  - {at: [0, 4, 0], color: "#e4f0f4", reach: 12, power: 0.7}
