# A heap of everything, a travelling crane, and two walls that take a charge.
format: 1
game: magnet
name: Scrapyard
chapter: Sandboxes
order: 17
sandbox: true
start: [0, 2.5, -10]
sky: dusk

captions:
  - {say: "You came back. For the scrap. We are trying not to be hurt."}

things:
  # The yard.
  - {at: [0, -0.5, 3], size: [32, 1, 38], material: panel, color: "#fff8ec", look: bare}
  - {at: [-16.5, 4, 3], size: [1, 10, 38], material: brick, repeat: {count: 2, step: [33, 0, 0]}}
  - {at: [0, 4, -16.5], size: [34, 10, 1], material: brick, repeat: {count: 2, step: [0, 0, 39]}}
  - {at: [0, 1, -12.5], size: [8, 2, 7], material: panel, color: "#aab2bc"}
  - {at: [4.75, 0.5, -14], size: [1.5, 1, 4], material: panel, color: "#aab2bc"}
  - {at: [-15.75, 4, 7], size: [0.5, 8, 14], material: metal, look: bare, field: 6,
     repeat: {count: 2, step: [31.5, 0, 0]}}
  - {at: [0, -0.425, 16], size: [10, 0.95, 8], material: metal, look: bare, field: 4}
  - {id: crane, at: [-10, 6, 5], size: [4, 0.8, 4], material: metal, look: bare, field: 6,
     path: {through: [[20, 0, 0]], seconds: 7, wait: 2}}
  # A pyramid of crates.
  - {at: [-2.5, 0.5, 5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 5, step: [1.1, 0, 0]}}
  - {at: [-1.95, 1.5, 5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 4, step: [1.1, 0, 0]}}
  - {at: [-1.4, 2.5, 5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 3, step: [1.1, 0, 0]}}
  - {at: [-0.85, 3.5, 5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 2, step: [1.1, 0, 0]}}
  - {at: [-0.3, 4.5, 5], size: [1, 1, 1], material: metal, look: crate, mass: 100,
     repeat: {count: 1, step: [1.1, 0, 0]}}
  # Balls, beams, drums and slabs.
  - {shape: sphere, at: [-10, 0.5, -3], radius: 0.5, material: metal, mass: 40,
     repeat: {count: 6, step: [1.1, 0, 0.4]}}
  - {shape: sphere, at: [10, 1.3, 12], radius: 1.3, material: metal, mass: 1000}
  - {at: [8, 0.2, -1], size: [5, 0.4, 0.5], material: metal, look: girder, mass: 150,
     repeat: {count: 4, step: [0, 0.4, 0], turn: [0, 25, 0]}}
  - {shape: capsule, at: [-10, 0.4, 10], radius: 0.4, length: 2.4, turn: [90, 0, 0],
     material: metal, mass: 60, repeat: {count: 4, step: [1, 0, 0]}}
  - {at: [0, 0.25, 16], size: [3, 0.4, 3], material: metal, mass: 400,
     repeat: {count: 3, step: [0, 0.4, 0], turn: [0, 15, 0]}}
  # Wood takes no charge, but a shot sticks to it.
  - {at: [6, 0.5, 5], size: [1, 1, 1], material: wood, look: crate, mass: 20,
     repeat: {count: 4, step: [0, 1, 0], turn: [0, 12, 0]}}
  - {shape: compound, at: [-8, 0, 17], material: metal, mass: 300,
     parts: [
       {at: [0, 0.25, 0], size: [2, 0.5, 2.4]},
       {at: [0, 0.75, 0.3], size: [2, 0.5, 1.8]},
       {at: [0, 1.25, 0.6], size: [2, 0.5, 1.2]},
       {at: [0, 1.75, 0.9], size: [2, 0.5, 0.6]}]}

scenery:
  - {at: [0, 9.5, 5], size: [32, 1, 1], material: paint, look: truss, color: "#e0b040"}
  - {at: [-10, 7.7, 5], size: [0.4, 2.6, 0.4], material: paint, look: pipe, color: "#59636b",
     path: {through: [[20, 0, 0]], seconds: 7, wait: 2}}
  - {at: [-14, 2.5, -6], size: [0.4, 5, 0.4], look: lamp, repeat: {count: 2, step: [28, 0, 0]}}
  - {at: [0, 0, 16], size: [10.8, 0.04, 8.8], material: hazard, look: bare}

lights:
  - {at: [0, 8, 3], color: "#e4f0f4", reach: 24, power: 0.9}
