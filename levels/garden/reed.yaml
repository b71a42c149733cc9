format: 1
game: garden
name: Reeds
chapter: Seeds
order: 5
about: Hold one steady note, and they stand tall and straight.
sky: "#0a1c3a"
horizon: "#ffc07a"
plant:
  seconds: 45
  girth: 0.0055
  roots: 0.6
  bark: "#8a9a58"
  stem: {count: 19, length: 2.6, joints: 14, crown: 0.58, angle: 30, droop: 20, wander: 12, bend: 36,
         leaves: 6, leaves_from: 0.03, flowers: 1}
  leaf: {shape: blade, arrangement: alternate, length: 0.95, width: 0.05, angle: 24, droop: 130,
         taper: 0.5, low: "#2a8c8c", high: "#b4cc62"}
  flower: {shape: plume, size: 0.42, petals: 16, layers: 3, glow: 0.55,
           low: "#9a8cf0", middle: "#f0b8c0", high: "#ffd47e", heart: "#fff4dc"}
