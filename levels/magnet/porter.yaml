# A caged flyer follows the robot along the bars, and brings whatever is stuck to it.
format: 1
game: magnet
name: Porter
chapter: Security
order: 10
par: 3
start: [4, 0.5, -5]

captions:
  - {say: "The flyer is caged for your safety. It adores you."}
  - {say: "It is not a courier. It is a guard with luggage.", after: crate}
  - {say: "Delivered. Nobody signed for it.", after: plate}

things:
  # The hall.
  - {at: [-8.5, 5, 9], size: [1, 10, 38], material: panel, color: "#c4c8d8",
     repeat: {count: 2, step: [17, 0, 0]}}
  - {at: [0, 5, -10.5], size: [18, 10, 1], material: panel, color: "#a8a0d8",
     repeat: {count: 2, step: [0, 0, 39]}}
  - {at: [0, 10.5, 9], size: [18, 1, 40], material: panel}
  - {at: [0, -0.5, 9], size: [16, 1, 38], material: panel}
  # The gallery climbs beside the cage.
  - {at: [4, 1.25, 8.1], size: [8, 0.5, 12.37], turn: [-14.04, 0, 0], material: panel,
     color: "#aab2bc"}
  - {at: [4, 1.5, 21], size: [8, 3, 14], material: panel}
  # The cage.
  - {at: [-0.075, 5, 9.5], size: [0.15, 10, 25], grille: true, friction: 0}
  - {at: [-4, 5, -3.075], size: [8, 10, 0.15], grille: true}
  - {at: [-4, 5, 22.5], size: [8, 10, 1], material: panel}
  - {id: flyer, enemy: flyer, at: [-1, 2.2, 0], sight: 20, health: 200}
  - {id: crate, at: [-1.6, 0.4, 1.5], size: [0.8, 0.8, 0.8], material: metal, look: crate,
     mass: 20, field: 1.5}
  # The plate is on top of a tower.
  - {at: [-2.575, 0.8, 17.5], size: [4.85, 1.6, 5], material: panel, color: "#aab2bc"}
  - {id: plate, at: [-2.2, 1.6, 17.5], size: [3.6, 0.2, 4], plate: 150, material: paint,
     color: "#8a929c"}
  - {at: [1.25, 6.5, 22.5], size: [2.5, 7, 1], material: panel}
  - {at: [6.75, 6.5, 22.5], size: [2.5, 7, 1], material: panel}
  - {at: [4, 8, 22.5], size: [3, 4, 1], material: panel}
  - {id: door, at: [4, 4.5, 22.5], size: [3, 3, 0.3], material: ribbed, door: [0, 2.9, 0],
     needs: [plate]}
  - {id: exit, at: [4, 4.25, 26], size: [2.4, 2.5, 1], goal: true}
  - {at: [-7, 1.5, 3], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 5, step: [0, 0, 2.2]}}
  - {at: [7.6, 4.2, 16], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}
  - {at: [7.6, 1.2, -7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {at: [-7, 1.6, 3], size: [1.4, 1.7, 0.6], look: neon, color: "#c4b0f0",
     repeat: {count: 5, step: [0, 0, 2.2]}}
  - {at: [0, 9.7, -4], size: [16, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [-8, 6.4, -6.5], size: [0.12, 1.6, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 6, step: [0, 0, 6.22]}}
  - {at: [8, 6.4, -6.5], size: [0.12, 1.6, 3.6], look: window, color: "#c4b0f0",
     repeat: {count: 6, step: [0, 0, 6.22]}}
  - {at: [0.175, 0, -0.5], size: [0.35, 0.04, 5], material: hazard, look: bare}
  - {at: [0.175, 3, 18], size: [0.35, 0.04, 8], material: hazard, look: bare}
  - {at: [-4, 6, 21.9], size: [3, 3, 0.3], look: fan}
  - {at: [4, 0.02, -0.5], size: [1.6, 0.04, 4], look: arrow, color: "#ffc45a"}
  # The room's number.
  - {shape: compound, at: [4, 7.2, 21.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.544, 0, 0], size: [0.24, 1.6, 0.04], look: bare},
       {at: [-0.544, 0.68, 0], size: [0.32, 0.24, 0.04], look: bare},
       {at: [-0.544, -0.68, 0], size: [0.32, 0.24, 0.04], look: bare},
       {at: [-0.264, 0, 0], size: [0.24, 1.6, 0.04], look: bare},
       {at: [-0.824, 0, 0], size: [0.24, 1.6, 0.04], look: bare}]}

lights:
  - {at: [0, 7, -5], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 7, 6], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [0, 7, 17], color: "#e4f0f4", reach: 14, power: 0.6}
  - {at: [-3, 4, 1], color: "#ffd9a0", reach: 9, power: 0.9}
  - {at: [-3, 5, 17], color: "#ffd9a0", reach: 8, power: 0.6}
