format: 1
game: garden
name: Blossom Tree
chapter: Seeds
order: 2
about: Every syllable wakes a bud. Talk to it, and it branches thickly.
sky: "#12163f"
horizon: "#f7a996"
plant:
  seconds: 55
  girth: 0.0095
  roots: 0.7
  bark: "#5c4250"
  stem: {count: 1, length: 2.1, joints: 14, angle: 30, droop: -230, wander: 62, bend: 48,
         leaves: 24, leaves_from: 0.04, leaf_size: 1.35, flowers: 3, flowers_from: 0.85}
  branch: {count: 10, length: 2, joints: 10, from: 0.34, crown: 0.5, angle: 72, droop: -10,
           wander: 65, bend: 35, leaves: 6, leaves_from: 0.4, flowers: 6, flowers_from: 0.55}
  twig: {count: 9, length: 0.62, joints: 4, from: 0.25, crown: 0.65, angle: 48, droop: -10,
         wander: 55, bend: 30, leaves: 3, leaves_from: 0.3, flowers: 9, flowers_from: 0.1}
  leaf: {shape: oval, length: 0.13, width: 0.5, angle: 55, droop: 50, taper: 0.8,
         low: "#2c8078", high: "#9ccc62"}
  flower: {shape: star, size: 0.064, petals: 5, cup: 18, glow: 0.65,
           low: "#c0b8ff", middle: "#ffc2dc", high: "#fff0d4", heart: "#ffd870"}
