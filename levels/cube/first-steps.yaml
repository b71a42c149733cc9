format: 1
game: cube
name: First Steps
start: [0, 0.5, 0]
guide: [[0, 0, 0], [0, 0, 60], [0, 2, 90]]
things:
  - {at: [0, -1, 15], size: [12, 2, 44]}
  - {at: [0, -1, 55], size: [10, 2, 24], material: wood}
  - {at: [0, 0, 82], size: [12, 3, 30], material: rust}
  - {at: [0, 2, 50], size: [10, 4, 1], checkpoint: true}
  - {at: [0, 3.5, 92], size: [4, 4, 4], goal: true}
