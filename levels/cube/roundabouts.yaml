# Turning floors. Their rims are fast, and they hand that speed on.
format: 1
game: cube
name: Roundabouts
chapter: The Foundry
order: 11
sky: furnace
medals: {gold: 12.9, silver: 21.8, bronze: 36.2}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 6], [0, 0, 33], [0, 0, 56], [0, 0, 84], [-40, 0, 84], [-40, 0, 113],
   [-40, 0, 143], [-40, 0, 172], [-18, 0, 174], [8, 0, 174]]
things:
  - {at: [0, -1, 6], size: [14, 2, 24], material: ribbed}
  # A slow table
  - {at: [0, -0.5, 33], size: [20, 1, 20], material: paint, spin: [0, 25, 0]}
  - {at: [0, -1, 56], size: [12, 2, 14]}
  - {at: [0, 2.5, 56], size: [12, 5, 1], checkpoint: true}
  # Two long arms that meet tip to tip
  - {at: [0, -0.5, 84], size: [6, 1, 38], material: paint, spin: [0, 45, 0]}
  - {at: [-40, -0.5, 84], size: [6, 1, 38], material: paint, spin: [0, -45, 0]}
  - {at: [-40, -1, 113], size: [14, 2, 16]}
  - {at: [-40, 2.5, 113], size: [14, 5, 1], checkpoint: true}
  # A cross
  - {shape: compound, at: [-40, -0.5, 143], material: paint, spin: [0, 40, 0], parts: [{size: [38, 1, 6]}, {size: [6, 1, 16], at: [0, 0, 11]}, {size: [6, 1, 16], at: [0, 0, -11]}]}
  - {at: [-40, -1, 172], size: [14, 2, 14]}
  - {at: [-40, 2.5, 172], size: [14, 5, 1], checkpoint: true}
  # A roller: keep to its top
  - {at: [-18, -2.5, 174], size: [26, 5, 5], material: paint, spin: [35, 0, 0]}
  - {at: [8, -1, 174], size: [20, 2, 20], material: ribbed}
  - {at: [-0.7, 0.75, 182.7], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#a8763a"}
  - {at: [10, 2.5, 174], size: [5, 5, 5], goal: true}
  # A small, quick arm throws far
  - {at: [6, 0.5, 122], size: [2, 1, 14], material: hazard, spin: [0, 150, 0]}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [5.5, 2.5, 62.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-46.5, 2.5, 120.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-46.5, 2.5, 178.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-38, 0.03, 174], size: [2.5, 0.06, 4], look: arrow, turn: [0, 90, 0]}
  - {at: [17.5, 2.5, 164.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [17.5, 2.5, 183.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [24, -14, 60], size: [14, 40, 14], material: rust, look: tank}
  - {at: [-20, -2, 116], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-64, 0, 120], size: [1, 1, 120], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-9.5, -6, 12], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [9.5, -6, 12], size: [1.2, 36, 1.2], material: paint, look: truss}
  - {at: [0, 12.6, 12], size: [22, 1.4, 1.4], material: paint, look: truss}
  - {at: [28, 0, 140], size: [5, 60, 5], material: brick, look: chimney}
