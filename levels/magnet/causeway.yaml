# Three rollers hold a causeway. Anything that moves them sideways is the end of them.
format: 1
game: magnet
name: Causeway
chapter: Security
order: 9
par: 4
start: [0, 0.5, -6]

captions:
  - {say: "Three guards, one causeway. We have done the sum for you."}
  - {say: "Those were on loan.", when_clear: true}
  - {say: "That crane is for scrap. They are not scrap yet.", after: crane}

things:
  # The hall.
  - {at: [-10.5, 0.5, 9], size: [1, 15, 42], material: panel, color: "#c4c8d8",
     repeat: {count: 2, step: [21, 0, 0]}}
  - {at: [0, 0.5, -12.5], size: [22, 15, 1], material: panel, color: "#a8a0d8",
     repeat: {count: 2, step: [0, 0, 43]}}
  - {at: [0, 8.5, 9], size: [22, 1, 44], material: panel}
  # A gallery too high for wheels, the causeway and the far landing.
  - {at: [0, -3.5, -7.5], size: [20, 7, 9], material: panel}
  - {at: [0, -1.2, 10], size: [4.8, 0.8, 26], material: panel, color: "#aab2bc"}
  - {at: [0, -3.9, 26.5], size: [20, 6.2, 7], material: panel}
  - {at: [0, -6.5, 10], size: [20, 1, 26], deadly: true}
  # The crane sweeps across the causeway.
  - {id: crane, at: [-7, 3, 0], size: [2.6, 0.6, 2.6], material: metal, look: bare, field: 5.5,
     path: {through: [[14, 0, 0]], seconds: 4, wait: 1.5}}
  - {id: first, enemy: roller, at: [-0.9, -0.45, 13], turn: [0, 180, 0], sight: 14}
  - {id: second, enemy: roller, at: [0.9, -0.45, 13.6], turn: [0, 180, 0], sight: 14}
  - {id: third, enemy: roller, at: [0, -0.45, 19], turn: [0, 180, 0], sight: 16}
  - {id: exit, at: [0, 0.45, 27.5], size: [2.4, 2.5, 1], goal: true, needs_clear: true}
  - {at: [-8.5, 0.7, 28.6], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [4.5, 0.7, 28.6], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [-9.6, 1.2, -9], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}
  - {at: [9.6, 1.2, -9], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {at: [-8.5, 0.8, 28.6], size: [0.6, 1.7, 1.4], look: neon, color: "#c4b0f0",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [4.5, 0.8, 28.6], size: [0.6, 1.7, 1.4], look: neon, color: "#c4b0f0",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [0, 6.8, 0], size: [20, 0.8, 0.8], material: paint, look: truss, color: "#e0b040"}
  - {at: [-7, 4.9, 0], size: [0.4, 3.2, 0.4], material: paint, look: pipe, color: "#59636b",
     path: {through: [[14, 0, 0]], seconds: 4, wait: 1.5}}
  - {at: [0, -3.8, 3], size: [1.2, 4.4, 1.2], material: paint, look: truss, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 5.5]}}
  - {at: [-2.25, -0.8, 10], size: [0.3, 0.04, 26], material: hazard, look: bare,
     repeat: {count: 2, step: [4.5, 0, 0]}}
  - {at: [0, 0, -3.2], size: [20, 0.04, 0.4], material: hazard, look: bare}
  - {at: [0, 7.7, -6], size: [20, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [-10, 3, -8.7], size: [0.12, 1.6, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [10, 3, -8.7], size: [0.12, 1.6, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [-9.75, 5, 9], size: [0.4, 0.4, 42], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [9.75, 5, 9], size: [0.4, 0.4, 42], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-5, 4.4, 29.9], size: [2.6, 2.6, 0.3], look: fan, repeat: {count: 2, step: [10, 0, 0]}}
  # The room's number.
  - {shape: compound, at: [0, 4.7, 29.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [1.03, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [0.33, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [-0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.68, 0, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.33, 0.425, 0], size: [0.3, 1.15, 0.04], look: bare},
       {at: [-0.33, -0.85, 0], size: [0.3, 0.3, 0.04], look: bare},
       {at: [-1.03, 0, 0], size: [0.3, 2, 0.04], look: bare}]}

lights:
  - {at: [0, 5, -7], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 5, 4], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 5, 15], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 5, 26], color: "#e4f0f4", reach: 14, power: 0.6}
