# Crates flung across the hall stay where they hit the wall, as steps over the melt.
format: 1
game: magnet
name: Cling
chapter: Assembly
order: 5
par: 4
start: [0, 0.5, -3]

captions:
  - {say: "There is no floor here. It was not needed by anyone important."}
  - {say: "Those crates were shelved for a reason.", after: first}
  - {say: "Friction. We had hoped you would not think of it.", at: [0, 1, 21], size: [12, 4, 4]}

things:
  # The hall.
  - {at: [-4.5, 2, 9], size: [1, 14, 36], material: panel, look: bare,
     repeat: {count: 2, step: [9, 0, 0]}}
  - {at: [0, 2, -9.5], size: [10, 14, 1], material: panel, look: bare, color: "#f4d488",
     repeat: {count: 2, step: [0, 0, 37]}}
  - {at: [0, 9.5, 9], size: [10, 1, 38], material: panel, look: bare}
  - {at: [0, -2.5, -4.5], size: [8, 5, 9], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, -2.5, 23], size: [8, 5, 8], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, -4.5, 9.5], size: [8, 1, 19], deadly: true}
  # The wall.
  - {id: wall, at: [-3.85, 1, 9.5], size: [0.3, 10, 19], material: metal, look: bare, field: 9}
  # The crates, on a slippery shelf across from it.
  - {at: [3, 1.7, 9.5], size: [2, 0.2, 14], material: ribbed, friction: 0.05}
  - {id: first, at: [3, 2.6, 4.5], size: [1.6, 1.6, 1.6], material: metal, look: crate, mass: 300,
     field: 1.5}
  - {id: second, at: [3, 2.6, 9.5], size: [1.6, 1.6, 1.6], material: metal, look: crate, mass: 300,
     field: 1.5}
  - {id: third, at: [3, 2.6, 14.5], size: [1.6, 1.6, 1.6], material: metal, look: crate, mass: 300,
     field: 1.5}
  - {id: exit, at: [0, 1.25, 25.5], size: [2, 2.5, 1], goal: true}
  - {at: [3.65, 1.2, 21.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {at: [0, 8.75, -3], size: [8, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [0, 8.94, -6], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [0, -0.12, -0.19], size: [8, 0.26, 0.4], material: hazard, look: bare}
  - {at: [0, -0.12, 19.19], size: [8, 0.26, 0.4], material: hazard, look: bare}
  - {at: [3.94, 2.25, -3], size: [0.12, 12.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [3.96, 5.7, -6], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [3.68, 7.6, 9], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-3.68, 7.6, 9], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-3.96, 3.7, -6], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8"}
  - {at: [-3.96, 3.7, 24], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8"}
  # The room's number.
  - {shape: compound, at: [0, 6, 26.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.748, 0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [0.748, -0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [1.133, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [0.363, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [-0.748, 0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.748, 0, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.748, -0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.363, 0.468, 0], size: [0.33, 1.265, 0.04], look: bare},
       {at: [-0.363, -0.935, 0], size: [0.33, 0.33, 0.04], look: bare},
       {at: [-1.133, -0.468, 0], size: [0.33, 1.265, 0.04], look: bare},
       {at: [-1.133, 0.935, 0], size: [0.33, 0.33, 0.04], look: bare}]}

lights:
  - {at: [0, 7.5, -6], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 7.5, 0], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 7.5, 6], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 7.5, 12], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 7.5, 18], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 7.5, 24], color: "#e4f0f4", reach: 15, power: 0.7}
  - {at: [0, 2, 24], color: "#9cf0b0", reach: 7, power: 0.8}
  - {at: [0, -2.5, 4], color: "#ffb050", reach: 9, power: 1}
  - {at: [0, -2.5, 10], color: "#ffb050", reach: 9, power: 1}
  - {at: [0, -2.5, 16], color: "#ffb050", reach: 9, power: 1}
