# Stepping stones on a lake of melt. The big ones wander; the small ones go straight.
format: 1
game: cube
name: The Floor Is Slag
chapter: The Foundry
order: 9
sky: furnace
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 28], [-10, 0, 44], [-26, 0, 54], [-42, 0, 64], [-50, 0, 86],
   [-50, 1, 108], [-46, 2, 125], [-50, 1, 142], [-44, 0, 164], [-26, 0, 174], [-10, 0, 182],
   [4, 1, 202]]
things:
  - {at: [-14, -2.5, 104], size: [96, 1, 172], deadly: true}
  - {at: [0, -3, 6], size: [14, 6, 24], material: ribbed}
  # The big stones
  - {at: [0, -1.5, 28], size: [10, 3, 10]}
  - {at: [-10, -1.5, 44], size: [9, 3, 9]}
  - {at: [-26, -1.5, 54], size: [9, 3, 9]}
  - {at: [-42, -1.5, 64], size: [9, 3, 9]}
  - {at: [-50, -1.5, 86], size: [14, 3, 18], material: ribbed}
  - {at: [-50, 2.5, 86], size: [14, 5, 1], checkpoint: true}
  - {at: [-50, -1, 108], size: [8, 4, 8]}
  - {at: [-46, -0.5, 125], size: [7, 5, 7]}
  - {at: [-50, -1, 142], size: [7, 4, 7]}
  - {at: [-44, -1.5, 164], size: [14, 3, 16], material: ribbed}
  - {at: [-44, 2.5, 162], size: [14, 5, 1], checkpoint: true}
  # These two sink, and come up again
  - {at: [-26, -1.5, 174], size: [8, 3, 8], material: paint, path: {through: [[0, -3, 0]], seconds: 1, wait: 1.6}}
  - {at: [-10, -1.5, 182], size: [8, 3, 8], material: paint, path: {through: [[0, -3, 0]], seconds: 1, wait: 1.6, phase: 0.85}}
  - {at: [4, -2.5, 202], size: [20, 7, 24], material: ribbed}
  - {at: [12.7, 1.75, 191.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#6d7f4a"}
  - {at: [4, 3.5, 204], size: [5, 5, 5], goal: true}
  # The small stones
  - {at: [4, -1.5, 59], size: [1.8, 3, 1.8]}
  - {at: [2, -1.5, 86], size: [1.8, 3, 1.8]}
  - {at: [5, -1.5, 113], size: [1.8, 3, 1.8]}
  - {at: [3, -1.5, 140], size: [1.8, 3, 1.8]}
  - {at: [4, -1.5, 167], size: [1.8, 3, 1.8]}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-56.5, 2.5, 94.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-50.5, 2.5, 171.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-43, 0.03, 167], size: [2.5, 0.06, 4], look: arrow, turn: [0, 70, 0]}
  - {at: [13.5, 3.5, 213.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-5.5, 3.5, 213.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-63, -3, 104], size: [2, 8, 176], material: rust, look: plain}
  - {at: [35, -3, 104], size: [2, 8, 176], material: rust, look: plain}
  - {at: [-22, 0, 110], size: [8, 60, 8], material: brick, look: chimney}
  - {at: [24, -10, 70], size: [12, 40, 12], material: rust, look: tank}
  - {at: [-60, -6, 125], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-40, -6, 125], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [-50, 12.6, 125], size: [23, 1.4, 1.4], material: paint, look: truss}
  - {at: [35, 5, 104], size: [1, 1, 170], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [24, -4, 150], size: [5, 60, 5], material: brick, look: chimney}
