# Nothing here pulls on the ball but shots stuck to the floor.
format: 1
game: magnet
name: Bait
chapter: Intake
order: 3
par: 3
start: [0, 0.5, -4]

captions:
  - {say: "The plate wants 120 kilograms. You have been reduced to thirty."}
  - {say: "A shot that misses metal sticks for five seconds. It still pulls.", after: ball}
  - {say: "It followed you. It has no mind, which must help.", after: plate}

things:
  # The hall.
  - {at: [-8.5, 3, 5], size: [1, 8, 30], material: panel, look: bare,
     repeat: {count: 2, step: [17, 0, 0]}}
  - {at: [0, 3, -10.5], size: [18, 8, 1], material: panel, look: bare, color: "#8fdccc",
     repeat: {count: 2, step: [0, 0, 31]}}
  - {at: [0, 7.5, 5], size: [18, 1, 32], material: panel, look: bare}
  # The plate lies in a shallow well, which catches the ball.
  - {at: [0, -0.5, -2.7], size: [16, 1, 14.6], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [0, -0.5, 13.7], size: [16, 1, 12.6], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [-6.7, -0.5, 6], size: [2.6, 1, 2.8], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [2.7, -0.5, 6], size: [10.6, 1, 2.8], material: concrete, look: bare, color: "#c4d0dc"}
  - {at: [-4, -1.06, 6], size: [2.8, 1, 2.8], material: concrete, look: bare, color: "#c4d0dc"}
  - {id: plate, at: [-4, -0.6, 6], size: [2.7, 0.2, 2.7], material: hazard, plate: 1200}
  - {id: ball, shape: sphere, at: [4, 0.7, 3], radius: 0.7, material: metal, mass: 150}
  # Too light for the plate, unless the hood above presses it down.
  - {id: crate, at: [-4, 0.4, 2.9], size: [0.8, 0.8, 0.8], material: metal, look: crate, mass: 50}
  - {id: hood, at: [-4, 2.8, 6], size: [4, 0.4, 4], material: metal, look: bare, field: 4.5}
  # The door.
  - {at: [-4.75, 3.5, 14], size: [6.5, 7, 0.8], material: panel, look: bare, color: "#8fdccc",
     repeat: {count: 2, step: [9.5, 0, 0]}}
  - {at: [0, 5, 14], size: [3, 4, 0.8], material: panel, look: bare, color: "#8fdccc"}
  - {id: door, at: [0, 1.5, 14], size: [3, 3, 0.3], material: ribbed, door: [0, 2.9, 0],
     needs: [plate]}
  - {id: exit, at: [0, 1.25, 18.5], size: [2, 2.5, 1], goal: true}
  - {at: [7.65, 1.2, 6.7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 4, step: [0, 0, 1.5]}}
  - {at: [-7.65, 1.2, -7.3], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}
  - {at: [4.9, 1.7, 12.5], size: [1.8, 3.4, 1.8], material: panel, look: tank}

scenery:
  - {at: [0, 6.75, -4], size: [16, 0.5, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-4, 6.94, -7], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [4, 6.94, -7], size: [1.8, 0.12, 0.7], look: neon, color: "#e4f0f4",
     repeat: {count: 5, step: [0, 0, 6]}}
  - {at: [-4, 5, 6], size: [0.6, 4, 0.6], material: paint, look: pipe, color: "#59636b"}
  - {at: [-7.94, 3.25, -4], size: [0.12, 6.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [-7.96, 4.3, -7], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-7.68, 5.9, 5], size: [0.4, 0.4, 30], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [7.94, 3.25, -4], size: [0.12, 6.5, 0.5], material: paint, look: bare, color: "#59636b",
     repeat: {count: 3, step: [0, 0, 6]}}
  - {at: [7.96, 4.3, -7], size: [0.08, 1.4, 3.84], look: window, color: "#bfe8d8",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [7.68, 5.9, 5], size: [0.4, 0.4, 30], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [0, 3.15, 13.55], size: [3.6, 0.3, 0.1], material: hazard, look: bare}
  # The room's number.
  - {shape: compound, at: [0, 5, 13.57], material: panel, color: "#2e3844",
     parts: [
       {at: [0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [1.03, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [0.33, 0, 0], size: [0.3, 2, 0.04], look: bare},
       {at: [-0.68, 0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.68, 0, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.68, -0.85, 0], size: [0.4, 0.3, 0.04], look: bare},
       {at: [-0.33, 0.85, 0], size: [0.3, 0.3, 0.04], look: bare},
       {at: [-0.33, -0.85, 0], size: [0.3, 0.3, 0.04], look: bare},
       {at: [-1.03, 0, 0], size: [0.3, 2, 0.04], look: bare}]}

lights:
  - {at: [0, 5.5, -7], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 5.5, -1], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 5.5, 5], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 5.5, 11], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 5.5, 17], color: "#e4f0f4", reach: 14, power: 0.7}
  - {at: [0, 2, 17], color: "#9cf0b0", reach: 7, power: 0.8}
