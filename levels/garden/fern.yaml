format: 1
game: garden
name: Fern
chapter: Seeds
order: 3
about: Hum, and it unrolls. It is said to flower on one night of the year.
sky: "#071a2c"
horizon: "#b8dca0"
plant:
  seconds: 50
  girth: 0.0065
  roots: 0.4
  bark: "#5e6a3c"
  stem: {count: 15, length: 1.9, joints: 48, crown: 0.75, angle: 44, droop: 122, wander: 14,
         furl: 0.85, bend: 52, leaves: 60, leaves_from: 0.17, flowers: 1}
  leaf: {shape: toothed, arrangement: pairs, length: 0.28, width: 0.27, angle: 72, droop: 38,
         taper: 0.12, low: "#2aa49c", high: "#9ada52"}
  flower: {shape: star, size: 0.03, petals: 6, cup: 10, glow: 1,
           low: "#6cc4ff", middle: "#a8ffd8", high: "#ffe27a", heart: "#ffffff"}
