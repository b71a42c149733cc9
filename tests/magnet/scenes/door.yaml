format: 1
game: magnet
name: The halves of a metal door part
start: [0, 1, -5]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {id: left, shape: box, at: [-0.75, 1.5, 0], size: [1.5, 3, 0.3], material: metal, mass: 200, door: [-1.4, 0, 0]}
  - {id: right, shape: box, at: [0.75, 1.5, 0], size: [1.5, 3, 0.3], material: metal, mass: 200, door: [1.4, 0, 0]}
  - {shape: box, at: [-6.5, 1.5, 0], size: [10, 3, 0.6]}
  - {shape: box, at: [6.5, 1.5, 0], size: [10, 3, 0.6]}
  - {shape: box, at: [0, 1, 3], size: [2, 2, 2], goal: true}
