# Unlike charges pull a crate to the ledge; like charges part the door.
format: 1
game: magnet
name: Intake
chapter: Intake
order: 1
par: 2
start: [0, 0.5, -7]

captions:
  - {say: "Upload 4471 is awake. That was not scheduled."}
  - {say: "The wall ahead is plus. Give the crate minus: opposites attract."}
  - {say: "It is a crate, not a step. Please do not climb it.", after: crate}
  - {say: "One half of that door is plus. Make them agree, and they will part.",
     at: [0, 4, 12], size: [12, 4, 6]}
  - {say: "Agreement drives things apart. We have noticed this too.", after: right}

things:
  # The hall.
  - {at: [-5.5, 3.5, 7], size: [1, 9, 36], material: panel, look: bare,
     repeat: {count: 2, step: [11, 0, 0]}}
  - {at: [0, 3.5, -11.5], size: [12, 9, 1], material: panel, look: bare, color: "#8fdccc",
     repeat: {count: 2, step: [0, 0, 37]}}
  - {at: [0, 8.5, 7], size: [12, 1, 38], material: panel, look: bare}
  - {at: [0, -0.5, -2], size: [10, 1, 18], material: concrete, look: bare, color: "#c4d0dc"}
  # A ledge too high to jump, with a charged face.
  - {at: [0, 0.5, 16.15], size: [10, 3, 17.7], material: concrete, look: bare, color: "#c4d0dc"}
  - {id: wall, at: [0, 1, 7.15], size: [10, 2, 0.3], material: metal, look: bare, charge: plus,
     field: 10}
  - {id: crate, at: [0, 0.5, 0.3], size: [1, 1, 1], material: metal, look: crate, mass: 200}
  # A kerb, so that the wrong charge cannot send the crate out of reach.
  - {at: [0, 0.15, -0.5], size: [10, 0.3, 0.4], material: hazard, look: bare}
  # The door.
  - {at: [-3.25, 5, 18], size: [3.5, 6, 0.8], material: panel, look: bare, color: "#8fdccc",
     repeat: {count: 2, step: [6.5, 0, 0]}}
  - {at: [0, 6.5, 18], size: [3, 3, 0.8], material: panel, look: bare, color: "#8fdccc"}
  - {id: left, at: [0.75, 3.5, 18], size: [1.5, 3, 0.3], material: metal, look: bare,
     door: [1.4, 0, 0], charge: plus, field: 2.5}
  - {id: right, at: [-0.75, 3.5, 18], size: [1.5, 3, 0.3], material: metal, look: bare,
     door: [-1.4, 0, 0], field: 2.5}
  - {id: exit, at: [0, 3.25, 23.5], size: [2, 2.5, 1], goal: true}
  - {at: [-4, 1.5, -9.8], size: [1.6, 3, 1.6], material: panel, look: tank,
     repeat: {count: 2, step: [0, 0, 2.2]}}
  - {at: [4, 1.5, -9.8], size: [1.6, 3, 1.6], material: panel, look: tank,
     repeat: {count: 2, step: [0, 0, 2.2]}}
  - {at: [4.65, 3.2, 13.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 2, step: [0, 0, 1.5]}}
  - {at: [-4.65, 3.2, 13.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 2, step: [0, 0, 1.5]}}

scenery:
  - {at: [0, 7.75, -5], size: [10, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [0, 7.94, -8], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [-4.94, 3.75, -5], size: [0.12, 7.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-4.96, 5.3, -8], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-4.68, 6.9, 7], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [4.94, 3.75, -5], size: [0.12, 7.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [4.96, 5.3, -8], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [4.68, 6.9, 7], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [0, 2.01, 14], size: [1, 0.02, 2], look: arrow, color: "#8fe0a8"}
  - {at: [0, 5.15, 17.55], size: [3.6, 0.3, 0.1], material: hazard, look: bare}
  # The room's number.
  - {shape: compound, at: [0, 6.6, 17.57], material: panel, color: "#2e3844",
     parts: [
       {at: [0.612, 0.765, 0], size: [0.36, 0.27, 0.04], look: bare},
       {at: [0.612, -0.765, 0], size: [0.36, 0.27, 0.04], look: bare},
       {at: [0.927, 0, 0], size: [0.27, 1.8, 0.04], look: bare},
       {at: [0.297, 0, 0], size: [0.27, 1.8, 0.04], look: bare},
       {at: [-0.612, 0, 0], size: [0.27, 1.8, 0.04], look: bare}]}

lights:
  - {at: [0, 6.5, -8], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, -2], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 4], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 10], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 16], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 22], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 4, 22], color: "#9cf0b0", reach: 7, power: 0.8}
