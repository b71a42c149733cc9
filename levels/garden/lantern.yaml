format: 1
game: garden
name: Lantern Bells
chapter: Seeds
order: 7
about: Gather the floating notes with your light, and their colours run into the bells.
sky: "#0a1030"
horizon: "#b49af0"
plant:
  seconds: 45
  girth: 0.0075
  roots: 0.5
  bark: "#4f8060"
  stem: {count: 6, length: 2, joints: 20, crown: 0.55, angle: 30, droop: 105, wander: 18, furl: 0.25,
         bend: 40, leaves: 5, leaves_from: 0.01, flowers: 8, flowers_from: 0.42}
  leaf: {shape: oval, length: 0.72, width: 0.3, angle: 34, droop: 70, taper: 0.1,
         low: "#1c7880", high: "#7cc460"}
  flower: {shape: bell, size: 0.13, petals: 6, glow: 0.95,
           low: "#6f9cff", middle: "#f4d8ff", high: "#ffb454", heart: "#fffbe8"}
