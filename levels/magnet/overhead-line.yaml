# A ball that clings to a sloping rail rolls down its underside, and leaves it fast enough to break
# a wall.
format: 1
game: magnet
name: Overhead Line
chapter: The way out
order: 13
par: 2
start: [-2, 8.5, -7]

captions:
  - {say: "There is no door. We had it walled up, after you were hired."}
  - {say: "Those rails are for cables. We may have wired one backwards.", after: ball}
  - {say: "That wall was load-bearing. Emotionally.", after: wall}

things:
  # The hall.
  - {at: [-8.5, 7.5, 9], size: [1, 15, 42], material: panel, color: "#fff4e4",
     repeat: {count: 2, step: [17, 0, 0]}}
  - {at: [0, 7.5, -12.5], size: [18, 15, 1], material: panel, color: "#f0c898",
     repeat: {count: 2, step: [0, 0, 43]}}
  - {at: [0, 15.5, 9], size: [18, 1, 44], material: panel}
  - {at: [0, -0.5, 9], size: [16, 1, 42], material: panel, color: "#c8c4bc"}
  # A gallery, and the ramp down from it.
  - {at: [0, 4, -8], size: [16, 8, 8], material: panel, color: "#d4d0c8"}
  - {at: [-6.5, 3.78, 3.89], size: [3, 0.5, 17.89], turn: [26.565, 0, 0], material: panel,
     color: "#aab2bc"}
  # The ball waits on a tower, just under the first rail.
  - {at: [3, 4.6, -1], size: [0.8, 9.2, 0.8], material: paint, look: truss, color: "#e0b040"}
  - {id: ball, shape: sphere, at: [3, 9.9, -1], radius: 0.7, material: metal, mass: 400}
  - {id: upper, at: [3, 10.12, 3.5], size: [1.6, 0.4, 13.59], turn: [17, 0, 0], material: metal,
     look: bare, field: 1, charge: minus}
  - {id: lower, at: [3, 6.05, 16.8], size: [1.6, 0.4, 12.97], turn: [17, 0, 0], material: metal,
     look: bare, field: 1, charge: plus}
  # The wall.
  - {at: [-3.75, 7.5, 24.8], size: [8.5, 15, 1], material: panel, color: "#f8d0a0"}
  - {at: [6.75, 7.5, 24.8], size: [2.5, 15, 1], material: panel, color: "#f8d0a0"}
  - {at: [3, 10, 24.8], size: [5, 10, 1], material: panel, color: "#f8d0a0"}
  - {id: wall, at: [3, 2.5, 24.8], size: [5, 5, 0.6], material: brick, health: 15}
  # A buffer, which can also be a gun.
  - {id: buffer, at: [3, 0.8, 0], size: [3, 1.6, 1], material: metal, field: 9}
  - {id: exit, at: [3, 1.25, 28.5], size: [2.4, 2.5, 1], goal: true}
  - {at: [-7, 1.5, 15], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 4, step: [0, 0, 2.6]}}
  - {at: [7.6, 1.2, 4], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 6, step: [0, 0, 1.5]}}

scenery:
  - {at: [-7, 1.6, 15], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 4, step: [0, 0, 2.6]}}
  - {at: [3, 12.89, 2], size: [0.3, 4.22, 0.3], material: paint, look: pipe, color: "#59636b"}
  - {at: [3, 11.97, 8], size: [0.3, 6.06, 0.3], material: paint, look: pipe, color: "#59636b"}
  - {at: [3, 11.055, 14], size: [0.3, 7.89, 0.3], material: paint, look: pipe, color: "#59636b"}
  - {at: [3, 10.135, 20], size: [0.3, 9.73, 0.3], material: paint, look: pipe, color: "#59636b"}
  - {at: [0, 14.7, -6], size: [16, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 6, step: [0, 0, 6]}}
  - {at: [-8, 7, -8.7], size: [0.12, 4, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [8, 7, -8.7], size: [0.12, 4, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 7, step: [0, 0, 5.9]}}
  - {at: [-7.75, 11, 9], size: [0.4, 0.4, 42], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [7.75, 11, 9], size: [0.4, 0.4, 42], material: paint, look: pipe, color: "#d8dcd0"}
  - {at: [1.5, 8, -4.2], size: [13, 0.04, 0.4], material: hazard, look: bare}
  - {at: [3, 0, 24.1], size: [5, 0.04, 0.8], material: hazard, look: bare}
  - {at: [-3.8, 8, 24.2], size: [4, 4, 0.3], look: fan}
  - {at: [3, -0.004, 14.85], size: [3, 0.032, 17.7], material: panel, look: bare, color: "#9aa4b0"}
  # The room's number.
  - {shape: compound, at: [3, 9, 24.27], material: panel, color: "#2e3844",
     parts: [
       {at: [1.02, 0, 0], size: [0.45, 3, 0.04], look: bare},
       {at: [-1.02, 1.275, 0], size: [0.6, 0.45, 0.04], look: bare},
       {at: [-1.02, 0, 0], size: [0.6, 0.45, 0.04], look: bare},
       {at: [-1.02, -1.275, 0], size: [0.6, 0.45, 0.04], look: bare},
       {at: [-0.495, 1.275, 0], size: [0.45, 0.45, 0.04], look: bare},
       {at: [-0.495, -1.275, 0], size: [0.45, 0.45, 0.04], look: bare},
       {at: [-1.545, 0, 0], size: [0.45, 3, 0.04], look: bare}]}

lights:
  - {at: [-1, 9, -5], color: "#e4f0f4", reach: 20, power: 0.8}
  - {at: [-1, 9, 7], color: "#e4f0f4", reach: 20, power: 0.8}
  - {at: [-1, 9, 19], color: "#e4f0f4", reach: 20, power: 0.8}
  - {at: [3, 3, 27], color: "#ffd9a0", reach: 10, power: 1.2}
