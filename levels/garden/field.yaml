format: 1
game: garden
name: Spoken Field
chapter: Fields
order: 8
about: Describe a plant, or a place that you love, aloud. The field grows from how you speak, not from the words.
field: true
sky: "#101a44"
horizon: "#ffb686"
plant:                  # lupins, for the lowest phrases
  seconds: 5
  girth: 0.005
  roots: 0
  stem: {count: 1, length: 0.95, joints: 8, angle: 40, droop: -40, wander: 22, bend: 22,
         leaves: 6, leaves_from: 0.02, leaves_to: 0.5, flowers: 24, flowers_from: 0.55}
  leaf: {shape: lance, length: 0.26, width: 0.24, angle: 60, droop: 60, taper: 0.5}
  flower: {shape: bell, size: 0.042, petals: 3, glow: 0.8,
           low: "#6a6cff", middle: "#b884ff", high: "#ff9cd8", heart: "#e8e4ff"}
others:
  - seconds: 5          # feather grass
    girth: 0.003
    roots: 0
    stem: {count: 3, length: 0.8, joints: 6, crown: 0.7, angle: 22, droop: 40, wander: 18, bend: 25,
           leaves: 2, leaves_from: 0.01, flowers: 1}
    leaf: {shape: blade, length: 0.45, width: 0.04, angle: 22, droop: 110, taper: 0.7}
    flower: {shape: plume, size: 0.2, petals: 6, glow: 0.8,
             low: "#a8b4ff", middle: "#ffe0c8", high: "#ffd890"}
  - seconds: 5          # daisies
    girth: 0.0035
    roots: 0
    stem: {count: 3, length: 0.55, joints: 6, crown: 0.65, angle: 28, droop: -25, wander: 35, bend: 35,
           leaves: 3, leaves_from: 0.04, flowers: 1}
    leaf: {shape: lance, length: 0.14, width: 0.3, angle: 50, droop: 50}
    flower: {shape: star, size: 0.06, petals: 10, cup: 8, glow: 0.95,
             low: "#b8d4ff", middle: "#fff8f0", high: "#ffe470", heart: "#ffc23c"}
  - seconds: 5          # poppies, for the highest
    girth: 0.0035
    roots: 0
    stem: {count: 2, length: 0.72, joints: 8, crown: 0.75, angle: 25, droop: -25, wander: 55, furl: 0.35,
           bend: 35, leaves: 3, leaves_from: 0.04, flowers: 1}
    leaf: {shape: toothed, length: 0.2, width: 0.3, angle: 45, droop: 60, taper: 0.3}
    flower: {shape: star, size: 0.08, petals: 5, cup: 28, glow: 0.95,
             low: "#e070e0", middle: "#ff6a70", high: "#ffa040", heart: "#40284c"}
