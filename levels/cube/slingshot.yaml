# Charged globes bend a jump. Pass close, and come out going another way.
format: 1
game: cube
name: Slingshot
chapter: The Dynamo
order: 19
sky: night
medals: {gold: 20.2, silver: 27.4, bronze: 45.6}
player: {charge: plus}
magnetism: {strength: 55, damping: 0}
depth: 15
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 12], [0, 0, 78], [-2, 4, 112], [-30, -2, 126], [-62, 2, 128], [-76, -4, 158],
   [-76, -5, 232], [-76, -5, 244]]
things:
  - {at: [0, -1, 12], size: [14, 2, 36], material: panel}
  # One overhead: it stretches the jump
  - {shape: sphere, at: [0, 14, 46], radius: 2.5, material: metal, charge: minus, field: 13, deadly: true, look: bare}
  - {at: [0, -1, 78], size: [18, 2, 32], material: panel}
  - {at: [0, 2.5, 80], size: [18, 5, 1], checkpoint: true}
  # One to the side: it turns the corner
  - {shape: sphere, at: [-10, 13.5, 108], radius: 2.5, material: metal, charge: minus, field: 13, deadly: true, look: bare}
  - {at: [-30, -3, 126], size: [28, 2, 24], material: panel}
  - {at: [-32, 0.5, 126], size: [1, 5, 24], checkpoint: true}
  # And one to turn it back
  - {shape: sphere, at: [-58, 12, 136], radius: 2.5, material: metal, charge: minus, field: 13, deadly: true, look: bare}
  - {at: [-76, -5, 158], size: [24, 2, 28], material: panel}
  - {at: [-76, -1.5, 160], size: [24, 5, 1], checkpoint: true}
  # Between two, which pull both ways
  - {shape: sphere, at: [-83, 12, 194], radius: 2.5, material: metal, charge: minus, field: 13, deadly: true, look: bare}
  - {shape: sphere, at: [-69, 12, 194], radius: 2.5, material: metal, charge: minus, field: 13, deadly: true, look: bare}
  - {at: [-76, -6, 232], size: [24, 2, 40], material: panel}
  - {at: [-65.3, -3.9, 213.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [-76, -2.5, 244], size: [5, 5, 5], goal: true}
  # Two masts and a globe, for the diagonal
  - {at: [-24, -8, 164], size: [1.6, 12, 1.6], material: paint, look: truss}
  - {at: [-48, -10, 214], size: [1.6, 12, 1.6], material: paint, look: truss}
  - {shape: sphere, at: [-36, 12, 190], radius: 2.5, material: metal, charge: minus, field: 13, deadly: true, look: bare}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 22], size: [2.5, 0.06, 4], look: arrow}
  - {at: [0, 31.5, 46], size: [0.3, 30, 0.3], material: rust, look: pipe}
  - {at: [8.5, 2.5, 93.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-10, 31, 108], size: [0.3, 30, 0.3], material: rust, look: pipe}
  - {at: [-43.5, 0.5, 137.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-38, -1.97, 126], size: [2.5, 0.06, 4], look: arrow, turn: [0, -90, 0]}
  - {at: [-58, 29.5, 136], size: [0.3, 30, 0.3], material: rust, look: pipe}
  - {at: [-87.5, -1.5, 144.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-76, -3.97, 166], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-83, 29.5, 194], size: [0.3, 30, 0.3], material: rust, look: pipe}
  - {at: [-69, 29.5, 194], size: [0.3, 30, 0.3], material: rust, look: pipe}
  - {at: [-64.5, -2.5, 251.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-87.5, -2.5, 251.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-36, 29.5, 190], size: [0.3, 30, 0.3], material: rust, look: pipe}
  - {at: [22, -18, 110], size: [14, 40, 14], material: rust, look: tank}
  - {at: [12, -2, 40], size: [1, 1, 90], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-9.5, -6, 16], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -6, 16], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 16], size: [22, 1.4, 1.4], material: paint, look: truss}
  - {at: [-104, -20, 200], size: [14, 40, 14], material: rust, look: tank}
