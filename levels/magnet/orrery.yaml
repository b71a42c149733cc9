# No damping and little gravity: charged moons circle a core until something is changed.
format: 1
game: magnet
name: Orrery
chapter: Sandboxes
order: 18
sandbox: true
start: [0, 0.5, -12]
gravity: 1.6
magnetism: {strength: 20, damping: 0}

captions:
  - {say: "Gravity is mostly off in here. We found it repetitive."}

things:
  # The hall.
  - {at: [-15.5, 10, -2], size: [1, 20, 36], material: panel, color: "#5c6488",
     repeat: {count: 2, step: [31, 0, 0]}}
  - {at: [0, 10, -20.5], size: [32, 20, 1], material: panel, color: "#5c6488",
     repeat: {count: 2, step: [0, 0, 37]}}
  - {at: [0, 20.5, -2], size: [32, 1, 38], material: panel}
  - {at: [0, -0.5, -2], size: [30, 1, 36], material: panel, color: "#6c7498"}
  - {id: core, shape: sphere, at: [0, 7, 0], radius: 1.6, material: metal, look: bare,
     charge: plus, field: 14}
  # Each moon starts at the speed that keeps it in a circle, just below the core.
  - {shape: sphere, at: [3.6, 6.52, 0], radius: 0.35, material: metal, mass: 50, charge: minus,
     field: 0.6, velocity: [0, 0, 6.55]}
  - {shape: sphere, at: [-3.6, 6.52, 0], radius: 0.35, material: metal, mass: 50, charge: minus,
     field: 0.6, velocity: [0, 0, -6.55]}
  - {shape: sphere, at: [3.24, 5.8, 5.05], radius: 0.5, material: metal, mass: 50, charge: minus,
     field: 0.6, velocity: [-5.84, 0, 3.75]}
  - {shape: sphere, at: [-5.99, 5.8, 0.28], radius: 0.5, material: metal, mass: 50, charge: minus,
     field: 0.6, velocity: [-0.33, 0, -6.93]}
  - {shape: sphere, at: [2.75, 5.8, -5.33], radius: 0.5, material: metal, mass: 50, charge: minus,
     field: 0.6, velocity: [6.17, 0, 3.18]}
  - {shape: sphere, at: [-3.33, 4.53, 7.27], radius: 0.45, material: metal, mass: 50,
     charge: minus, field: 0.6, velocity: [-5.85, 0, -2.68]}
  - {shape: sphere, at: [-7.27, 4.53, -3.33], radius: 0.45, material: metal, mass: 50,
     charge: minus, field: 0.6, velocity: [2.68, 0, -5.85]}
  - {shape: sphere, at: [3.33, 4.53, -7.27], radius: 0.45, material: metal, mass: 50,
     charge: minus, field: 0.6, velocity: [5.85, 0, 2.68]}
  - {shape: sphere, at: [7.27, 4.53, 3.33], radius: 0.45, material: metal, mass: 50, charge: minus,
     field: 0.6, velocity: [-2.68, 0, 5.85]}
  # Things to add to the sky, or to ride.
  - {at: [-6, 0.5, -9], size: [1, 1, 1], material: metal, look: crate, mass: 60, field: 1.5,
     repeat: {count: 3, step: [1.4, 0, 0]}}
  - {at: [5, 0.2, -9], size: [2.6, 0.4, 2.6], material: metal, mass: 600, field: 1.5,
     repeat: {count: 2, step: [4, 0, 0]}}
  - {at: [-13.5, 3.25, 0], size: [3, 0.5, 8], material: panel, color: "#8890b4",
     repeat: {count: 2, step: [27, 0, 0]}}
  - {at: [0, 6.25, 14.5], size: [8, 0.5, 3], material: panel, color: "#8890b4"}

scenery:
  - {at: [0, 0.01, 9], size: [2.2, 0.02, 0.12], turn: [0, 0, 0], look: neon, color: "#a8f0d8"}
  - {at: [3.44, 0.01, 8.31], size: [2.2, 0.02, 0.12], turn: [0, 22, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [6.36, 0.01, 6.36], size: [2.2, 0.02, 0.12], turn: [0, 45, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [8.31, 0.01, 3.44], size: [2.2, 0.02, 0.12], turn: [0, 68, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [9, 0.01, 0], size: [2.2, 0.02, 0.12], turn: [0, 90, 0], look: neon, color: "#a8f0d8"}
  - {at: [8.31, 0.01, -3.44], size: [2.2, 0.02, 0.12], turn: [0, 112, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [6.36, 0.01, -6.36], size: [2.2, 0.02, 0.12], turn: [0, 135, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [3.44, 0.01, -8.31], size: [2.2, 0.02, 0.12], turn: [0, 158, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [0, 0.01, -9], size: [2.2, 0.02, 0.12], turn: [0, 180, 0], look: neon, color: "#a8f0d8"}
  - {at: [-3.44, 0.01, -8.31], size: [2.2, 0.02, 0.12], turn: [0, 202, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [-6.36, 0.01, -6.36], size: [2.2, 0.02, 0.12], turn: [0, 225, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [-8.31, 0.01, -3.44], size: [2.2, 0.02, 0.12], turn: [0, 247, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [-9, 0.01, 0], size: [2.2, 0.02, 0.12], turn: [0, 270, 0], look: neon, color: "#a8f0d8"}
  - {at: [-8.31, 0.01, 3.44], size: [2.2, 0.02, 0.12], turn: [0, 292, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [-6.36, 0.01, 6.36], size: [2.2, 0.02, 0.12], turn: [0, 315, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [-3.44, 0.01, 8.31], size: [2.2, 0.02, 0.12], turn: [0, 338, 0], look: neon,
     color: "#a8f0d8"}
  - {at: [-8, 10, 15.9], size: [5, 5, 0.3], look: fan, repeat: {count: 3, step: [8, 0, 0]}}
  - {at: [-15, 10, -16.7], size: [0.12, 5, 3.6], look: window, color: "#b0c8ff",
     repeat: {count: 6, step: [0, 0, 5.88]}}
  - {at: [15, 10, -16.7], size: [0.12, 5, 3.6], look: window, color: "#b0c8ff",
     repeat: {count: 6, step: [0, 0, 5.88]}}

lights:
  - {at: [0, 4, 0], color: "#e4f0f4", reach: 22, power: 1}
  - {at: [0, 14, 0], color: "#e4f0f4", reach: 22, power: 1}
