# Air control. Every landing is off to one side, or behind something.
format: 1
game: cube
name: Second Thoughts
chapter: The Brickyards
order: 3
sky: dusk
medals: {gold: 19.2, silver: 25.9, bronze: 43.2}
depth: 24
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 8], [7, 0, 34], [-7, 0, 54], [0, 0, 80], [0, 0, 109], [0, 0, 138],
   [-8, -4, 157], [-22, -8, 166], [-37, -12, 160], [-54, -12, 168], [-54, -12, 190],
   [-48, -14, 222], [-48, -14, 226]]
things:
  # Side to side, over a yard that catches a miss
  - {at: [0, -1, 8], size: [12, 2, 28]}
  - {at: [0, -2.8, 47], size: [34, 2, 50], material: brick}
  - {at: [15.7, -1, 23.3], size: [1.6, 1.6, 1.6], turn: [0, -15, 0], material: wood, look: crate}
  - {at: [-15.7, -1, 70.7], size: [1.6, 1.6, 1.6], turn: [0, 10, 0], material: wood, look: crate}
  - {at: [7, -0.9, 34], size: [9, 1.8, 12], material: wood}
  - {at: [-7, -0.9, 54], size: [9, 1.8, 12], material: wood}
  - {at: [0, -1, 80], size: [12, 2, 16]}
  - {at: [0, 2.5, 78], size: [12, 5, 1], checkpoint: true}
  # Round the chimneys
  - {at: [0, -6, 95], size: [4, 60, 4], material: brick, look: chimney}
  - {at: [0, -1, 109], size: [14, 2, 14], material: wood}
  - {at: [-2, -6, 123], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [0, -1, 138], size: [14, 2, 16]}
  - {at: [0, 2.5, 136], size: [14, 5, 1], checkpoint: true}
  # Brake in the air, or overshoot
  - {at: [-8, -5, 157], size: [7, 2, 7], material: rust}
  - {at: [-22, -9, 166], size: [7, 2, 7], material: rust}
  - {at: [-37, -13, 160], size: [7, 2, 7], material: rust}
  - {at: [-54, -13, 168], size: [12, 2, 18]}
  - {at: [-54, -9.5, 166], size: [12, 5, 1], checkpoint: true}
  # Out past the wall, and back in
  - {at: [-55.5, -6, 179], size: [9, 28, 2], material: brick}
  - {at: [-54, -13, 190], size: [12, 2, 20], material: wood}
  - {at: [-48, -21, 222], size: [20, 14, 24], material: brick, look: building}
  - {at: [-39.3, -13.2, 211.3], size: [1.6, 1.6, 1.6], turn: [0, 25, 0], material: wood, look: crate}
  - {at: [-48, -11.5, 226], size: [5, 5, 5], goal: true}
scenery:
  - {at: [-5.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [5.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [5.5, 2.5, 87.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-6.5, 2.5, 145.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-59.5, -9.5, 159.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-54, -11.97, 172], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-38.5, -11.5, 233.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-57.5, -11.5, 233.5], size: [0.4, 5, 0.4], look: lamp}
  - {at: [-8.5, -6, 14], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [8.5, -6, 14], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 14], size: [20, 1.4, 1.4], material: paint, look: truss}
  - {at: [20, -16, 110], size: [12, 40, 12], material: rust, look: tank}
  - {at: [-20, 2, 50], size: [1, 1, 90], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-30, -10, 176], size: [40, 1, 1], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-70, -16, 200], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-26, -26, 140], size: [10, 40, 10], material: rust, look: tank}
