# No one source can roll the giant out of its hole, and only a hard hit can hurt it.
format: 1
game: magnet
name: Sleeping Giant
chapter: Security
order: 11
par: 7
start: [-2, 0.5, -6]

captions:
  - {say: "Head of Security. A tonne, and stuck there since spring."}
  - {say: "One push will not do it. Nothing here was ever done by one.", after: giant}
  - {say: "It had four days left to retirement.", when_clear: true}

things:
  # The hall.
  - {at: [-12.5, 0.5, 6], size: [1, 19, 36], material: panel, color: "#c4c8d8",
     repeat: {count: 2, step: [25, 0, 0]}}
  - {at: [0, 0.5, -12.5], size: [26, 19, 1], material: panel, color: "#a8a0d8",
     repeat: {count: 2, step: [0, 0, 37]}}
  - {at: [0, 10.5, 6], size: [26, 1, 38], material: panel}
  # The floor, with a hole in it. A furnace lies along one side.
  - {at: [-2.5, -4.5, -3.35], size: [19, 9, 17.3], material: panel, color: "#b4bcc8", look: bare}
  - {at: [-2.5, -4.5, 15.35], size: [19, 9, 17.3], material: panel, color: "#b4bcc8", look: bare}
  - {at: [-6.35, -4.5, 6], size: [11.3, 9, 1.4], material: panel, color: "#b4bcc8", look: bare}
  - {at: [3.85, -4.5, 6], size: [6.3, 9, 1.4], material: panel, color: "#b4bcc8", look: bare}
  - {at: [0, -4.7, 6], size: [1.4, 8.6, 1.4], material: rust}
  - {at: [9.5, -7, 6], size: [5, 4, 36], deadly: true}
  - {id: giant, enemy: giant, at: [0, 1.33, 6], sight: 24}
  # Three coils, each too far away to move it alone.
  - {id: left, shape: sphere, at: [4.9, 2.4, -1], radius: 0.7, material: metal, field: 6}
  - {id: right, shape: sphere, at: [-4.9, 2.4, -1], radius: 0.7, material: metal, field: 6}
  - {id: behind, shape: sphere, at: [0, 2.4, -2.55], radius: 0.7, material: metal, field: 6}
  - {at: [4.9, 0.9, -1], size: [0.6, 1.8, 0.6], material: paint, look: pipe, color: "#59636b"}
  - {at: [-4.9, 0.9, -1], size: [0.6, 1.8, 0.6], material: paint, look: pipe, color: "#59636b"}
  - {at: [0, 0.9, -2.55], size: [0.6, 1.8, 0.6], material: paint, look: pipe, color: "#59636b"}
  # The anvil.
  - {id: anvil, at: [-0.25, 3, 17.75], size: [12.5, 6, 1.5], material: metal, field: 7.5}
  - {id: exit, at: [-8.5, 1.25, 20], size: [2.4, 2.5, 1], goal: true, needs_clear: true}
  - {at: [-11, 1.5, -2], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 8, step: [0, 0, 2.6]}}
  - {at: [-3, 1.2, -11.6], size: [1.4, 2.4, 0.7], material: panel, look: machine,
     repeat: {count: 5, step: [1.5, 0, 0]}}

scenery:
  - {at: [-11, 1.6, -2], size: [1.4, 1.7, 0.6], look: neon, color: "#c4b0f0",
     repeat: {count: 8, step: [0, 0, 2.6]}}
  - {at: [0, 9.7, -6], size: [24, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [-12, 5.5, -8.7], size: [0.12, 2, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 6, step: [0, 0, 5.88]}}
  - {at: [12, 5.5, -8.7], size: [0.12, 2, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 6, step: [0, 0, 5.88]}}
  - {at: [6.75, 0, 6], size: [0.5, 0.04, 36], material: hazard, look: bare}
  - {at: [-0.25, 0, 16.5], size: [12.5, 0.04, 1], material: hazard, look: bare}
  - {at: [-11.75, 7.6, 6], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [11.75, 7.6, 6], size: [0.4, 0.4, 36], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [0, 0, 5], size: [2.6, 0.04, 0.6], material: hazard, look: bare,
     repeat: {count: 2, step: [0, 0, 2]}}
  - {at: [-1, 0, 6], size: [0.6, 0.04, 1.4], material: hazard, look: bare,
     repeat: {count: 2, step: [2, 0, 0]}}
  - {at: [-0.25, 6.25, 17.75], size: [13.3, 0.5, 1.9], material: hazard, look: bare}
  - {at: [-4, 8.25, 17.75], size: [0.8, 3.5, 0.8], material: paint, look: truss, color: "#59636b",
     repeat: {count: 2, step: [8, 0, 0]}}
  # The room's number.
  - {shape: compound, at: [-9, 6, 23.97], material: panel, color: "#f0f0f8",
     parts: [
       {at: [0.816, 0, 0], size: [0.36, 2.4, 0.04], look: bare},
       {at: [-0.816, 0, 0], size: [0.36, 2.4, 0.04], look: bare}]}

lights:
  - {at: [-2, 7, -5], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [-2, 7, 6], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [-2, 7, 17], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 4.5, 3], color: "#ffd9a0", reach: 10, power: 1.6}
  - {at: [0, 4, 14], color: "#e4f0f4", reach: 10, power: 1}
