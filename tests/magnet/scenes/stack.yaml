format: 1
game: magnet
name: Ten boxes in a stack, and 1000 kg on 10 kg
start: [0, 11, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {shape: box, at: [0, 0.5, 0], size: [1, 1, 1], mass: 100, repeat: {count: 9, step: [0.01, 1, 0], turn: [0, 2, 0]}}
  - {id: tenth, shape: box, at: [0, 9.5, 0], size: [1, 1, 1], mass: 100}
  - {id: light, shape: box, at: [5, 0.5, 0], size: [1, 1, 1], mass: 10}
  - {id: heavy, shape: box, at: [5.1, 1.5, 0.05], size: [1, 1, 1], mass: 1000}
