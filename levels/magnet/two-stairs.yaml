# Two halves of one flight, too far apart to be of use.
format: 1
game: magnet
name: Two Stairs
chapter: Intake
order: 2
par: 2
start: [0, 0.5, -3]

captions:
  - {say: "The stairs were delivered in two parts. Assembly was never requested."}
  - {say: "A charge alone does nothing. It takes two.", after: low}
  - {say: "That is, regrettably, a staircase.", at: [0, 4.5, 8], size: [22, 2, 4]}

things:
  # The hall.
  - {at: [-10.5, 4, 3], size: [1, 10, 24], material: panel, look: bare,
     repeat: {count: 2, step: [21, 0, 0]}}
  - {at: [0, 4, -9.5], size: [22, 10, 1], material: panel, look: bare, color: "#8fdccc",
     repeat: {count: 2, step: [0, 0, 25]}}
  - {at: [0, 9.5, 3], size: [22, 1, 26], material: panel, look: bare}
  - {at: [0, -0.5, 3], size: [20, 1, 24], material: concrete, look: bare, color: "#c4d0dc"}
  # The balcony runs behind both halves.
  - {at: [0, 2.25, 12], size: [20, 4.5, 6], material: panel, look: bare, color: "#8fdccc"}
  - id: low
    shape: compound
    at: [-4.2, 0, 7.7]
    material: metal
    friction: 0.1
    field: 6.5
    mass: 900
    parts:
      - {at: [-1, 0.15, 0], size: [0.5, 0.3, 2.4]}
      - {at: [-0.5, 0.3, 0], size: [0.5, 0.6, 2.4]}
      - {at: [0, 0.45, 0], size: [0.5, 0.9, 2.4]}
      - {at: [0.5, 0.6, 0], size: [0.5, 1.2, 2.4]}
      - {at: [1, 0.75, 0], size: [0.5, 1.5, 2.4]}
  - id: high
    shape: compound
    at: [4.2, 0, 7.7]
    material: metal
    friction: 0.1
    field: 6.5
    mass: 300
    parts:
      - {at: [-1, 1.2, 0], size: [0.5, 2.4, 2.4]}
      - {at: [-0.5, 1.35, 0], size: [0.5, 2.7, 2.4]}
      - {at: [0, 1.5, 0], size: [0.5, 3, 2.4]}
      - {at: [0.5, 1.65, 0], size: [0.5, 3.3, 2.4]}
      - {at: [1, 1.8, 0], size: [0.5, 3.6, 2.4]}
  # Buffers, so that stairs driven apart stay within reach of each other.
  - {at: [-8.1, 0.15, 7.7], size: [3.8, 0.3, 2.6], material: hazard, look: bare}
  - {at: [8.1, 0.15, 7.7], size: [3.8, 0.3, 2.6], material: hazard, look: bare}
  - {at: [0, 0.075, 6.3], size: [12.4, 0.15, 0.2], material: hazard, look: bare}
  - {id: exit, at: [0, 5.75, 13.5], size: [2, 2.5, 1], goal: true}
  - {at: [-9.65, 1.2, -6.3], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 4, step: [0, 0, 1.5]}}
  - {at: [9.65, 1.2, -6.3], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 4, step: [0, 0, 1.5]}}

scenery:
  - {at: [0, 8.75, -3], size: [20, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [-5, 8.94, -6], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [5, 8.94, -6], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [0, 4.38, 9.19], size: [20, 0.26, 0.4], material: hazard, look: bare}
  - {at: [-9.94, 4.25, -3], size: [0.12, 8.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [-9.96, 6.3, -6], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-9.68, 7.9, 3], size: [0.4, 0.4, 24], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [9.94, 4.25, -3], size: [0.12, 8.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [9.96, 6.3, -6], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [9.68, 7.9, 3], size: [0.4, 0.4, 24], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-6, 6.5, 14.96], size: [6, 1.8, 0.08], look: window, color: "#bfe8d8",
     repeat: {count: 2, step: [12, 0, 0]}}
  - {at: [-9, 2.1, 8.95], size: [0.6, 4.2, 0.1], material: paint, look: bare, color: "#59636b",
     repeat: {count: 5, step: [4.5, 0, 0]}}
  # The room's number.
  - {shape: compound, at: [-6.75, 2.6, 8.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.748, 0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [0.748, -0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [1.133, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [0.363, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [-0.748, 0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.748, 0, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.748, -0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.363, -0.468, 0], size: [0.33, 1.265, 0.04], look: bare},
       {at: [-0.363, 0.935, 0], size: [0.33, 0.33, 0.04], look: bare},
       {at: [-1.133, 0.468, 0], size: [0.33, 1.265, 0.04], look: bare},
       {at: [-1.133, -0.935, 0], size: [0.33, 0.33, 0.04], look: bare}]}

lights:
  - {at: [0, 7.5, -6], color: "#e4f0f4", reach: 17, power: 0.7}
  - {at: [0, 7.5, 0], color: "#e4f0f4", reach: 17, power: 0.7}
  - {at: [0, 7.5, 6], color: "#e4f0f4", reach: 17, power: 0.7}
  - {at: [0, 7.5, 12], color: "#e4f0f4", reach: 17, power: 0.7}
  - {at: [0, 6.5, 12], color: "#9cf0b0", reach: 7, power: 0.8}
