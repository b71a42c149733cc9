# Stepping stones on a lake of melt. The big ones wander; the small ones go straight.
format: 1
game: cube
name: The Floor Is Slag
chapter: The Foundry
order: 9
sky: furnace
medals: {gold: 16.4, silver: 36.5, bronze: 60.8}
depth: 12
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 28], [-12, 0, 42], [-29, 0, 48], [-46, 0, 50], [-62, 0, 60],
   [-70, 0, 82], [-70, 1, 104], [-66, 2, 122], [-70, 1, 140], [-66, 0, 162], [-48, 0, 170],
   [-32, 0, 176], [-15, 0, 183], [4, 1, 202]]
things:
  - {at: [-24, -2.5, 104], size: [116, 1, 172], deadly: true}
  - {at: [0, -3, 6], size: [14, 6, 24], material: ribbed}
  # The big stones
  - {at: [0, -1.5, 28], size: [10, 3, 10]}
  - {at: [-12, -1.5, 42], size: [9, 3, 9]}
  - {at: [-29, -1.5, 48], size: [9, 3, 9]}
  - {at: [-46, -1.5, 50], size: [9, 3, 9]}
  - {at: [-62, -1.5, 60], size: [9, 3, 9]}
  - {at: [-70, -1.5, 82], size: [14, 3, 18], material: ribbed}
  - {at: [-70, 2.5, 82], size: [14, 5, 1], checkpoint: true}
  - {at: [-70, -1, 104], size: [8, 4, 8]}
  - {at: [-66, -0.5, 122], size: [8, 5, 8]}
  - {at: [-70, -1, 140], size: [8, 4, 8]}
  - {at: [-66, -1.5, 162], size: [14, 3, 16], material: ribbed}
  - {at: [-66, 2.5, 160], size: [14, 5, 1], checkpoint: true}
  # These two sink, and come up again
  - {at: [-48, -1.5, 170], size: [8, 3, 8], material: paint, path: {through: [[0, -3, 0]], seconds: 1, wait: 1.6}}
  - {at: [-32, -1.5, 176], size: [9, 3, 9]}
  - {at: [-15, -1.5, 183], size: [8, 3, 8], material: paint, path: {through: [[0, -3, 0]], seconds: 1, wait: 1.6, phase: 0.75}}
  - {at: [4, -2.5, 202], size: [20, 7, 24], material: ribbed}
  - {at: [12.7, 1.75, 191.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#6d7f4a"}
  - {at: [4, 3.5, 204], size: [5, 5, 5], goal: true}
  # The small stones
  - {at: [4, -1.5, 58], size: [1.8, 3, 1.8]}
  - {at: [2, -1.5, 84], size: [1.8, 3, 1.8]}
  - {at: [5, -1.5, 110], size: [1.8, 3, 1.8]}
  - {at: [3, -1.5, 136], size: [1.8, 3, 1.8]}
  - {at: [4, -1.5, 163], size: [1.8, 3, 1.8]}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-76.5, 2.5, 90.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-72.5, 2.5, 169.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-65, 0.03, 165], size: [2.5, 0.06, 4], look: arrow, turn: [0, 70, 0]}
  - {at: [13.5, 3.5, 213.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-5.5, 3.5, 213.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-83, -3, 104], size: [2, 8, 176], material: rust, look: plain}
  - {at: [35, -3, 104], size: [2, 8, 176], material: rust, look: plain}
  - {at: [-34, 0, 110], size: [8, 60, 8], material: brick, look: chimney}
  - {at: [24, -10, 70], size: [12, 40, 12], material: rust, look: tank}
  - {at: [-78, -6, 122], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-58, -6, 122], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-68, 12.6, 122], size: [23, 1.4, 1.4], material: paint, look: truss}
  - {at: [35, 5, 104], size: [1, 1, 170], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [24, -4, 150], size: [5, 60, 5], material: brick, look: chimney}
