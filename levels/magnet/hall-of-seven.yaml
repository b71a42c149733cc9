# Seven guards between a metal floor and a metal ceiling.
format: 1
game: magnet
name: Hall of Seven
chapter: Security
order: 12
par: 9
start: [0, 1.5, -7]

captions:
  - {say: "All of Security is here. We told them it was a party."}
  - {say: "The floor is metal for ease of cleaning. So is the ceiling.", after: floor}
  - {say: "Seven. We shall have to advertise.", when_clear: true}

things:
  # The hall.
  - {at: [-9.5, 3.25, 9], size: [1, 6.5, 42], material: panel, color: "#c4c8d8",
     repeat: {count: 2, step: [19, 0, 0]}}
  - {at: [0, 3.25, -12.5], size: [20, 6.5, 1], material: panel, color: "#a8a0d8",
     repeat: {count: 2, step: [0, 0, 43]}}
  - {id: floor, at: [0, -0.5, 10.5], size: [18, 1, 27], material: metal}
  - {id: ceiling, at: [0, 7, 10.5], size: [18, 1, 27], material: metal, field: 3.5}
  - {at: [0, 7, -7.5], size: [18, 1, 9], material: panel}
  - {at: [0, 7, 27], size: [18, 1, 6], material: panel}
  - {at: [0, 0, -7.5], size: [18, 2, 9], material: panel, color: "#d4d8e4"}
  - {at: [0, -0.5, 27], size: [18, 1, 6], material: panel}
  # Pillars to dodge behind.
  - {at: [-5.5, 3.25, 6.6], size: [1.2, 6.5, 1.2], material: panel, color: "#aab2bc",
     repeat: {count: 2, step: [0, 0, 9]}}
  - {at: [5.5, 3.25, 6.6], size: [1.2, 6.5, 1.2], material: panel, color: "#aab2bc",
     repeat: {count: 2, step: [0, 0, 9]}}
  - {id: roller1, enemy: roller, at: [-3, 0.35, 11], turn: [0, 180, 0], sight: 17}
  - {id: roller2, enemy: roller, at: [3.5, 0.35, 12], turn: [0, 180, 0], sight: 17}
  - {id: roller3, enemy: roller, at: [-1.5, 0.35, 20], turn: [0, 180, 0], sight: 17}
  - {id: roller4, enemy: roller, at: [2.5, 0.35, 22], turn: [0, 180, 0], sight: 17}
  - {id: flyer1, enemy: flyer, at: [0.5, 2.6, 13], sight: 17}
  - {id: flyer2, enemy: flyer, at: [-3.4, 2.4, 21], sight: 17}
  - {id: flyer3, enemy: flyer, at: [3, 3, 18], sight: 17}
  - {id: exit, at: [0, 1.25, 27.5], size: [2.4, 2.5, 1], goal: true, needs_clear: true}
  - {at: [-7.5, 1.5, 28.8], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [3.5, 1.5, 28.8], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [-8.6, 2.2, -9], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}
  - {at: [8.6, 2.2, -9], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {at: [-7.5, 1.6, 28.8], size: [0.6, 1.7, 1.4], look: neon, color: "#c4b0f0",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [3.5, 1.6, 28.8], size: [0.6, 1.7, 1.4], look: neon, color: "#c4b0f0",
     repeat: {count: 3, step: [2, 0, 0]}}
  - {at: [-9, 2.9, -8.7], size: [0.12, 1.8, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [9, 2.9, -8.7], size: [0.12, 1.8, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [0, 1, -3.2], size: [18, 0.04, 0.4], material: hazard, look: bare}
  - {at: [0, 0, 24.2], size: [18, 0.04, 0.4], material: hazard, look: bare}
  - {at: [-5.5, 4.4, 6.6], size: [1.26, 0.2, 1.26], look: neon, color: "#e4f0f4",
     repeat: {count: 2, step: [0, 0, 9]}}
  - {at: [-5.5, 0.4, 6.6], size: [1.26, 0.8, 1.26], material: hazard, look: bare,
     repeat: {count: 2, step: [0, 0, 9]}}
  - {at: [5.5, 4.4, 6.6], size: [1.26, 0.2, 1.26], look: neon, color: "#e4f0f4",
     repeat: {count: 2, step: [0, 0, 9]}}
  - {at: [5.5, 0.4, 6.6], size: [1.26, 0.8, 1.26], material: hazard, look: bare,
     repeat: {count: 2, step: [0, 0, 9]}}

lights:
  - {at: [0, 4, -6], color: "#e4f0f4", reach: 14, power: 0.25}
  - {at: [0, 4, 3], color: "#e4f0f4", reach: 14, power: 0.8}
  - {at: [0, 4, 11], color: "#e4f0f4", reach: 14, power: 0.8}
  - {at: [0, 4, 20], color: "#e4f0f4", reach: 14, power: 0.8}
