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
  roots: 0.42
  bark: "#4f8060"
  stem: {count: 8, length: 2, joints: 28, crown: 0.65, angle: 34, droop: 135, wander: 18, furl: 0.2,
         bend: 50, leaves: 3, leaves_from: 0.01, leaves_to: 0.3, flowers: 8, flowers_from: 0.42}
  leaf: {shape: oval, length: 0.66, width: 0.27, angle: 34, droop: 70, taper: 0.55,
         low: "#28908e", high: "#7cc460"}
  flower: {shape: bell, size: 0.115, petals: 6, glow: 0.95,
           low: "#88b4ff", middle: "#ecb8f8", high: "#ffcc70", heart: "#fffbe8"}
