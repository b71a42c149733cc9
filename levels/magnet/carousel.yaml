# Crates go round a magnet for ever. One that is pushed outward at a gap rides off to a plate.
format: 1
game: magnet
name: Carousel
chapter: Assembly
order: 7
par: 2
start: [0, 2.5, -7.2]

captions:
  - {say: "These have gone round for eleven years. Nobody has claimed them."}
  - {say: "One crate for each plate. The timing is your problem.", at: [0, 3, -7], size: [24, 4, 2]}
  - {say: "Sorted. We never knew what they were for.", after: door}

things:
  # The hall.
  - {at: [-11.5, 4, 1], size: [1, 10, 30], material: panel, look: bare,
     repeat: {count: 2, step: [23, 0, 0]}}
  - {at: [0, 4, -14.5], size: [24, 10, 1], material: panel, look: bare, color: "#f4d488",
     repeat: {count: 2, step: [0, 0, 31]}}
  - {at: [0, 9.5, 1], size: [24, 1, 32], material: panel, look: bare}
  - {at: [0, -0.6, 5], size: [22, 1, 22], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, 0.5, -10], size: [22, 3, 8], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [10, 0.45, -5.4], size: [2, 1.1, 1.2], material: concrete}
  # The ring of belts, and the magnet in the middle.
  - {at: [-1, 0, -3], size: [6, 0.2, 2], material: ribbed, look: bare, belt: [2, 0, 0]}
  - {at: [3, 0, -1], size: [2, 0.2, 6], material: ribbed, look: bare, belt: [0, 0, 2]}
  - {at: [1, 0, 3], size: [6, 0.2, 2], material: ribbed, look: bare, belt: [-2, 0, 0]}
  - {at: [-3, 0, 1], size: [2, 0.2, 6], material: ribbed, look: bare, belt: [0, 0, -2]}
  - {id: hub, at: [0, 0.55, 0], size: [3, 1.3, 3], material: metal, look: bare, charge: plus,
     field: 4}
  - {at: [0, 0.3, -4.1], size: [8.4, 0.8, 0.2], material: paint, look: bare, color: "#c8d0cc",
     friction: 0, repeat: {count: 2, step: [0, 0, 8.2]}}
  - {at: [-4.1, 0.3, -2.5], size: [0.2, 0.8, 3], material: paint, look: bare, color: "#c8d0cc",
     friction: 0, repeat: {count: 2, step: [8.2, 0, 0]}}
  - {at: [-4.1, 0.3, 2.5], size: [0.2, 0.8, 3], material: paint, look: bare, color: "#c8d0cc",
     friction: 0, repeat: {count: 2, step: [8.2, 0, 0]}}
  # Two spurs, each with a plate at its end.
  - {at: [5.9, 0, 0], size: [3.8, 0.2, 2], material: ribbed, look: bare, belt: [3, 0, 0]}
  - {id: left, at: [8.7, -0.11, 0], size: [1.8, 0.18, 2], material: hazard, plate: 700,
     friction: 0.1}
  - {at: [7, 0.3, -1.1], size: [5.6, 0.8, 0.2], material: paint, look: bare, color: "#c8d0cc",
     friction: 0, repeat: {count: 2, step: [0, 0, 2.2]}}
  - {at: [9.7, 0.3, 0], size: [0.2, 0.8, 2], material: paint, look: bare, color: "#c8d0cc",
     friction: 0}
  - {at: [-5.9, 0, 0], size: [3.8, 0.2, 2], material: ribbed, look: bare, belt: [-3, 0, 0]}
  - {id: right, at: [-8.7, -0.11, 0], size: [1.8, 0.18, 2], material: hazard, plate: 700,
     friction: 0.1}
  - {at: [-7, 0.3, -1.1], size: [5.6, 0.8, 0.2], material: paint, look: bare, color: "#c8d0cc",
     friction: 0, repeat: {count: 2, step: [0, 0, 2.2]}}
  - {at: [-9.7, 0.3, 0], size: [0.2, 0.8, 2], material: paint, look: bare, color: "#c8d0cc",
     friction: 0}
  - {id: one, at: [-2, 0.6, -3], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     field: 1.5}
  - {id: two, at: [3, 0.6, 2.5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     field: 1.5}
  - {id: three, at: [-3, 0.6, 1.5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     field: 1.5}
  # The door.
  - {at: [-6.25, 4.45, 10], size: [9.5, 9.1, 0.8], material: panel, look: bare, color: "#f4d488",
     repeat: {count: 2, step: [12.5, 0, 0]}}
  - {at: [0, 6, 10], size: [3, 6, 0.8], material: panel, look: bare, color: "#f4d488"}
  - {id: door, at: [0, 1.45, 10], size: [3, 3.1, 0.3], material: ribbed, door: [0, 2.9, 0],
     needs: [left, right]}
  - {id: exit, at: [0, 1.15, 14.5], size: [2, 2.5, 1], goal: true}
  - {at: [-10.65, 1.1, 4.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}
  - {at: [10.65, 1.1, 4.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {at: [0, 8.75, -8], size: [22, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-5.5, 8.94, -11], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [5.5, 8.94, -11], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [0, 1.88, -6.19], size: [22, 0.26, 0.4], material: hazard, look: bare}
  - {at: [0, 3.15, 9.55], size: [3.6, 0.3, 0.1], material: hazard, look: bare}
  - {at: [-10.94, 4.25, -8], size: [0.12, 8.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [-10.96, 5.7, -11], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-10.68, 7.8, 1], size: [0.4, 0.4, 30], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [10.94, 4.25, -8], size: [0.12, 8.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [10.96, 5.7, -11], size: [0.08, 1.4, 3.84], look: window, color: "#f4f0d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [10.68, 7.8, 1], size: [0.4, 0.4, 30], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [-6, 5.5, 9.56], size: [6, 2, 0.08], look: window, color: "#f4f0d8",
     repeat: {count: 2, step: [12, 0, 0]}}
  # The room's number.
  - {shape: compound, at: [0, 5.6, 9.57], material: panel, color: "#2e3844",
     parts: [
       {at: [0.816, 1.02, 0], size: [0.48, 0.36, 0.04], look: bare},
       {at: [0.816, -1.02, 0], size: [0.48, 0.36, 0.04], look: bare},
       {at: [1.236, 0, 0], size: [0.36, 2.4, 0.04], look: bare},
       {at: [0.396, 0, 0], size: [0.36, 2.4, 0.04], look: bare},
       {at: [-0.816, 1.02, 0], size: [0.48, 0.36, 0.04], look: bare},
       {at: [-0.396, 1.02, 0], size: [0.36, 0.36, 0.04], look: bare},
       {at: [-1.236, 0, 0], size: [0.36, 2.4, 0.04], look: bare}]}

lights:
  - {at: [0, 7.5, -11], color: "#e4f0f4", reach: 19, power: 0.7}
  - {at: [0, 7.5, -5], color: "#e4f0f4", reach: 19, power: 0.7}
  - {at: [0, 7.5, 1], color: "#e4f0f4", reach: 19, power: 0.7}
  - {at: [0, 7.5, 7], color: "#e4f0f4", reach: 19, power: 0.7}
  - {at: [0, 7.5, 13], color: "#e4f0f4", reach: 19, power: 0.7}
  - {at: [0, 1.9, 13], color: "#9cf0b0", reach: 7, power: 0.8}
