# Penned guards, panes to break, skittles and a catapult. Each plate opens a pen.
format: 1
game: magnet
name: Proving Ground
chapter: Sandboxes
order: 19
sandbox: true
start: [0, 1.7, -10]

captions:
  - {say: "Security has been restocked. They remember you fondly."}

things:
  # The hall.
  - {at: [-15.5, 5.5, 5], size: [1, 11, 42], material: panel, repeat: {count: 2, step: [31, 0, 0]}}
  - {at: [0, 5.5, -16.5], size: [32, 11, 1], material: panel, repeat: {count: 2, step: [0, 0, 43]}}
  - {at: [0, 11.5, 5], size: [32, 1, 44], material: panel}
  - {at: [0, -0.5, 5], size: [30, 1, 42], material: panel}
  - {at: [0, 0.55, -12], size: [30, 1.1, 8], material: panel, color: "#aab2bc"}
  - {at: [0, 2.4, -10], size: [2.4, 2.6, 1], checkpoint: true, look: hidden}
  # The pens, and their plates.
  - {id: rollers, at: [-5, 0, -6], size: [1.6, 0.2, 1.6], plate: 200, latch: true, material: paint,
     color: "#8a929c"}
  - {id: giant, at: [4.5, 0, -6], size: [1.6, 0.2, 1.6], plate: 200, latch: true, material: paint,
     color: "#8a929c"}
  - {id: flyers, at: [8, 0, -6], size: [1.6, 0.2, 1.6], plate: 200, latch: true, material: paint,
     color: "#8a929c"}
  - {at: [-5, 2.5, 22], size: [0.6, 5, 8], material: panel, repeat: {count: 2, step: [10, 0, 0]}}
  - {at: [0, 8, 21.8], size: [30, 6, 8.4], material: panel}
  - {at: [-10, 2.5, 18.1], size: [9.4, 5, 0.2], grille: true, door: [0, 4.8, 0], needs: [rollers]}
  - {at: [0, 2.5, 18.1], size: [9.4, 5, 0.2], grille: true, door: [0, 4.8, 0], needs: [giant]}
  - {at: [10, 2.5, 18.1], size: [9.4, 5, 0.2], grille: true, door: [0, 4.8, 0], needs: [flyers]}
  - {enemy: roller, at: [-13, 0.35, 22], turn: [0, 180, 0], sight: 45,
     repeat: {count: 4, step: [2, 0, 0]}}
  - {enemy: giant, at: [0, 1.5, 22], sight: 45}
  - {enemy: flyer, at: [7.5, 2.5, 22], sight: 45, repeat: {count: 3, step: [2.4, 0, 0]}}
  # A hammer and an anvil.
  - {at: [0, -0.43, 7.5], size: [7, 0.94, 7], material: metal, field: 4}
  - {at: [0, 6.5, 7.5], size: [7, 1, 7], material: metal, look: bare, field: 4}
  # A gun, three panes and the skittles.
  - {at: [-10, 1, -4.5], size: [6, 2, 1], material: metal, field: 6}
  - {shape: sphere, at: [-10, 0.7, -3.2], radius: 0.7, material: metal, mass: 500}
  - {at: [-10, 1.5, 3.1], size: [4, 3, 0.2], material: brick, health: 15,
     repeat: {count: 2, step: [0, 0, 2.5]}}
  - {at: [-10, 0.8, 9], size: [0.45, 1.6, 0.45], material: wood, mass: 10,
     repeat: {count: 1, step: [1, 0, 0]}}
  - {at: [-10.5, 0.8, 10], size: [0.45, 1.6, 0.45], material: wood, mass: 10,
     repeat: {count: 2, step: [1, 0, 0]}}
  - {at: [-11, 0.8, 11], size: [0.45, 1.6, 0.45], material: wood, mass: 10,
     repeat: {count: 3, step: [1, 0, 0]}}
  - {at: [-11.5, 0.8, 12], size: [0.45, 1.6, 0.45], material: wood, mass: 10,
     repeat: {count: 4, step: [1, 0, 0]}}
  # Ammunition.
  - {at: [8, 0.5, 0], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 4, step: [1.3, 0, 0]}}
  - {at: [8.6, 1.5, 0], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 3, step: [1.3, 0, 0]}}
  - {at: [9.5, 0.1, 8.5], size: [3, 0.2, 3], bounce: 12}
  - {at: [14.75, 4, 9], size: [0.5, 8, 14], material: metal, field: 5}

scenery:
  - {at: [-2.7, 9, 7.5], size: [0.6, 4, 0.6], material: paint, look: truss, color: "#59636b",
     repeat: {count: 2, step: [5.4, 0, 0]}}
  - {at: [0, 0, 7.5], size: [7.8, 0.04, 7.8], material: hazard, look: bare}
  - {at: [0, 1.1, -8.2], size: [30, 0.04, 0.4], material: hazard, look: bare}
  - {at: [0, 10.7, -10], size: [30, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [-15, 6.5, -12.7], size: [0.12, 2, 3.6], look: window, color: "#a8f0d8",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [-10, 7.4, 17.5], size: [3, 3, 0.3], look: fan, repeat: {count: 3, step: [10, 0, 0]}}

lights:
  - {at: [-10, 3.5, 23], color: "#c4b0f0", reach: 9, power: 1.2}
  - {at: [-10, 8, 2], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 3.5, 23], color: "#c4b0f0", reach: 9, power: 1.2}
  - {at: [0, 8, 2], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [10, 3.5, 23], color: "#c4b0f0", reach: 9, power: 1.2}
  - {at: [10, 8, 2], color: "#e4f0f4", reach: 14, power: 0.6}
