# Slabs that share the floor's charge float on it.
format: 1
game: magnet
name: Updraft
chapter: Assembly
order: 6
par: 2
start: [0, 0.5, -1.2]
magnetism: {damping: 1.5}

captions:
  - {say: "Floor panels are stored on the floor. The other floor."}
  - {say: "They are not meant to float. They are meant to be walked on.", after: near}
  - {say: "We see how that sounded.", at: [0, 1, 21], size: [12, 4, 4]}

things:
  # The hall.
  - {at: [-5.5, 1.5, 9], size: [1, 13, 36], material: panel, look: bare,
     repeat: {count: 2, step: [11, 0, 0]}}
  - {at: [0, 1.5, -9.5], size: [12, 13, 1], material: panel, look: bare, color: "#f4d488",
     repeat: {count: 2, step: [0, 0, 37]}}
  - {at: [0, 8.5, 9], size: [12, 1, 38], material: panel, look: bare}
  - {at: [0, -2.5, -4.5], size: [10, 5, 9], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, -2.5, 23], size: [10, 5, 8], material: concrete, look: bare, color: "#c4d0dc"}
  - {id: floor, at: [0, -4.5, 9.5], size: [10, 1, 19], material: metal, look: bare, field: 5.5}
  - {id: near, at: [-1, -3.8, 4], size: [3.2, 0.4, 3.2], material: metal, look: bare, mass: 1000,
     field: 1.2}
  - {id: middle, at: [-1, -3.8, 9.5], size: [3.2, 0.4, 3.2], material: metal, look: bare,
     mass: 1000, field: 1.2}
  - {id: far, at: [-1, -3.8, 15], size: [3.2, 0.4, 3.2], material: metal, look: bare, mass: 1000,
     field: 1.2}
  # Steps back up from the pit.
  - {at: [4.2, -2.5, 0.6], size: [1.6, 3, 1.2], material: concrete,
     repeat: {count: 3, step: [0, -1, 1.2]}}
  - {id: exit, at: [0, 1.25, 25.5], size: [2, 2.5, 1], goal: true}
  - {at: [-4.65, 1.2, 21.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 2, step: [0, 0, 1.5]}}
  - {at: [4.65, 1.2, 21.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 2, step: [0, 0, 1.5]}}

scenery:
  - {at: [0, 7.75, -3], size: [10, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [0, 7.94, -6], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [0, -0.12, -0.19], size: [10, 0.26, 0.4], material: hazard, look: bare}
  - {at: [0, -0.12, 19.19], size: [10, 0.26, 0.4], material: hazard, look: bare}
  - {at: [-4.94, 1.75, -3], size: [0.12, 11.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [-4.96, 4.3, -6], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [-4.68, 6.8, 9], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-4.58, -1.4, 9], size: [0.6, 0.6, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [4.94, 1.75, -3], size: [0.12, 11.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [4.96, 4.3, -6], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [4.68, 6.8, 9], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  # The room's number.
  - {shape: compound, at: [0, 5.6, 26.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.748, 0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [0.748, -0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [1.133, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [0.363, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [-0.748, 0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.748, 0, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.748, -0.935, 0], size: [0.44, 0.33, 0.04], look: bare},
       {at: [-0.363, 0, 0], size: [0.33, 2.2, 0.04], look: bare},
       {at: [-1.133, -0.468, 0], size: [0.33, 1.265, 0.04], look: bare},
       {at: [-1.133, 0.935, 0], size: [0.33, 0.33, 0.04], look: bare}]}

lights:
  - {at: [0, 6.5, -6], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 0], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 6], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 12], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 18], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 6.5, 24], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 2, 24], color: "#9cf0b0", reach: 7, power: 0.8}
  - {at: [2, -1, 5], color: "#e4f0f4", reach: 9, power: 0.6}
  - {at: [2, -1, 14], color: "#e4f0f4", reach: 9, power: 0.6}
