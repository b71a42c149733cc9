format: 1
game: magnet
name: Hard hits destroy the giant ball, and small things do not
start: [25, 1, 25]
things:
  - {shape: box, at: [0, -0.5, 0], size: [60, 1, 60]}
  - {id: dropped, enemy: giant, at: [-10, 24, 0], radius: 1.5, mass: 750}
  - {id: pelted, enemy: giant, at: [0, 1.5, 0], radius: 1.5, mass: 750}
  - {id: pellet, shape: box, at: [5, 1.5, 0], size: [1, 1, 1], mass: 30, velocity: [-30, 0, 0]}
