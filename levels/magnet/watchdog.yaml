# The first enemy. It is metal, and so are the pillars.
format: 1
game: magnet
name: Watchdog
chapter: Assembly
order: 8
par: 1
start: [0, 2, -9]

captions:
  - {say: "Security has been sent to collect you. Please stand still."}
  - {say: "It is made of metal. This is not a hint.", at: [0, 1, 0], size: [20, 2, 10]}
  - {say: "That was company property. So are you.", when_clear: true}

things:
  # The hall.
  - {at: [-9.5, 3.5, 2], size: [1, 9, 30], material: panel, look: bare,
     repeat: {count: 2, step: [19, 0, 0]}}
  - {at: [0, 3.5, -13.5], size: [20, 9, 1], material: panel, look: bare, color: "#f4d488",
     repeat: {count: 2, step: [0, 0, 31]}}
  - {at: [0, 8.5, 2], size: [20, 1, 32], material: panel, look: bare}
  - {at: [0, -0.5, 5.5], size: [18, 1, 23], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, 0.25, -9.5], size: [18, 2.5, 7], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [-8, 0.375, -5.3], size: [2, 0.75, 1.4], material: concrete,
     repeat: {count: 2, step: [16, 0, 0]}}
  - {id: left, at: [4.8, 4, 3], size: [2, 8, 2], material: metal, look: bare, field: 6.5}
  - {id: right, at: [-4.8, 4, 3], size: [2, 8, 2], material: metal, look: bare, field: 6.5}
  - {id: roller, enemy: roller, at: [0, 0.35, 12], turn: [0, 180, 0], sight: 21}
  # A load on a hook, which is to say a magnet.
  - {id: hook, at: [0, 7.7, -2.5], size: [3, 0.6, 3], material: metal, look: bare, charge: plus,
     field: 2}
  - {id: load, at: [0, 6.7, -2.5], size: [1.4, 1.4, 1.4], material: metal, look: crate, mass: 600,
     charge: minus, field: 2}
  - {id: exit, at: [0, 1.25, 15.5], size: [2, 2.5, 1], goal: true, needs_clear: true}
  - {at: [-8.65, 1.2, 8.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 4, step: [0, 0, 1.5]}}
  - {at: [8.65, 1.2, 8.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 4, step: [0, 0, 1.5]}}

scenery:
  - {at: [0, 7.75, -7], size: [18, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-4.5, 7.94, -10], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [4.5, 7.94, -10], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [0, 1.38, -6.19], size: [18, 0.26, 0.4], material: hazard, look: bare}
  - {at: [0, 0.005, -2.5], size: [3, 0.01, 3], material: hazard, look: bare}
  - {at: [-8.94, 3.75, -7], size: [0.12, 7.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-8.96, 4.9, -10], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [-8.68, 6.9, 2], size: [0.4, 0.4, 30], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [8.94, 3.75, -7], size: [0.12, 7.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [8.96, 4.9, -10], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [8.68, 6.9, 2], size: [0.4, 0.4, 30], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-5, 4.5, 16.96], size: [5, 1.8, 0.08], look: window, color: "#f4f0d8",
     repeat: {count: 2, step: [10, 0, 0]}}
  # The room's number.
  - {shape: compound, at: [0, 5.6, 16.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [1.03, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [0.33, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [-0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.68, 0, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.33, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [-1.03, 0, 0], size: [0.3, 2, 0.04], look: bare}]}

lights:
  - {at: [0, 6.5, -10], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 6.5, -4], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 6.5, 2], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 6.5, 8], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 6.5, 14], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 2, 14], color: "#9cf0b0", reach: 7, power: 0.8}
