# Shots on a plain wall hold a light crate for five seconds each. Stand on it, and keep shooting
# higher.
format: 1
game: magnet
name: Rungs
chapter: The way out
order: 14
par: 12
start: [0, 0.5, -3]

captions:
  - {say: "The ladder is painted on. It was cheaper."}
  - {say: "A shot lasts five seconds. We would not plan on more.", after: crate}
  - {say: "You are standing on something that is standing on nothing.", at: [0, 5, 7],
     size: [12, 1, 3]}

things:
  # The hall.
  - {at: [-6.5, 8.5, 6], size: [1, 17, 28], material: panel, color: "#fff4e4",
     repeat: {count: 2, step: [13, 0, 0]}}
  - {at: [0, 8.5, -8.5], size: [14, 17, 1], material: panel, color: "#f0c898",
     repeat: {count: 2, step: [0, 0, 29]}}
  - {at: [0, 17.5, 6], size: [14, 1, 30], material: panel}
  - {at: [0, -0.5, 0], size: [12, 1, 16], material: panel, color: "#c8c4bc"}
  # The cliff.
  - {at: [0, 4, 14], size: [12, 10, 12], material: panel, color: "#f8d0a0", look: bare,
     friction: 0.3}
  - {id: crate, at: [0, 0.55, 6.5], size: [1.1, 1.1, 1.1], material: metal, look: crate, mass: 50}
  - {id: exit, at: [0, 10.25, 13], size: [2.4, 2.5, 1], goal: true}
  - {at: [-5, 1.5, -2], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 4, step: [0, 0, 2.4]}}
  - {at: [5.6, 1.2, 0], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 4, step: [0, 0, 1.5]}}
  - {at: [-5, 10.5, 12], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [0, 0, 2.4]}}
  - {at: [5, 10.5, 12], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [0, 0, 2.4]}}

scenery:
  - {at: [-5, 1.6, -2], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 4, step: [0, 0, 2.4]}}
  - {at: [-5, 10.6, 12], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 3, step: [0, 0, 2.4]}}
  - {at: [5, 10.6, 12], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 3, step: [0, 0, 2.4]}}
  - {at: [0, 9, 8.25], size: [12, 0.04, 0.5], material: hazard, look: bare}
  - {at: [0, 8.8, 8], size: [12, 0.4, 0.08], material: hazard, look: bare}
  - {at: [0, 1.5, 8], size: [3.2, 0.06, 0.06], look: neon, color: "#ffc45a",
     repeat: {count: 7, step: [0, 1, 0]}}
  - {at: [-2.1, 4.3, 8], size: [0.4, 8.6, 0.2], material: paint, look: girder, color: "#59636b",
     repeat: {count: 2, step: [4.2, 0, 0]}}
  - {at: [0, 16.7, -2], size: [12, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 4, step: [0, 0, 6]}}
  - {at: [-6, 6, -4.9], size: [0.12, 3, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 2, step: [0, 0, 5.46]}}
  - {at: [6, 6, -4.9], size: [0.12, 3, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 2, step: [0, 0, 5.46]}}
  - {at: [-6, 12.5, -4.9], size: [0.12, 3, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 5, step: [0, 0, 5.46]}}
  - {at: [6, 12.5, -4.9], size: [0.12, 3, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 5, step: [0, 0, 5.46]}}
  - {at: [-4.1, 5, 7.95], size: [2.4, 2.4, 0.3], look: fan, repeat: {count: 2, step: [8.2, 0, 0]}}
  # The room's number.
  - {shape: compound, at: [3.9, 2, 7.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.544, 0, 0], size: [0.24, 1.6, 0.04], look: bare},
       {at: [-0.544, 0, 0], size: [0.32, 0.24, 0.04], look: bare},
       {at: [-0.264, 0.34, 0], size: [0.24, 0.92, 0.04], look: bare},
       {at: [-0.824, 0, 0], size: [0.24, 1.6, 0.04], look: bare}]}

lights:
  - {at: [0, 5, 2], color: "#e4f0f4", reach: 14, power: 0.9}
  - {at: [0, 13, 10], color: "#ffd9a0", reach: 16, power: 0.9}
