format: 1
game: garden
name: Morning Glory
chapter: Seeds
order: 4
about: Let your voice slide up and down, and it winds itself into curls.
sky: "#0d1440"
horizon: "#e89ab8"
plant:
  seconds: 50
  girth: 0.0052
  roots: 0.65
  bark: "#5d7a4e"
  stem: {count: 3, length: 3, joints: 40, crown: 0.7, angle: 22, droop: -260, wander: 50, coil: 3.2,
         bend: 75, leaves: 19, leaves_from: 0.06, flowers: 6, flowers_from: 0.3}
  branch: {count: 4, length: 0.95, joints: 14, from: 0.2, crown: 0.6, angle: 65, droop: -50,
           wander: 70, coil: 1, bend: 60, leaves: 4, leaf_size: 0.75, flowers: 2, flowers_from: 0.1}
  twig: {count: 2, length: 0.5, joints: 18, from: 0.3, crown: 1, angle: 60, wander: 60, coil: 3.5,
         furl: 0.3, bend: 30}
  leaf: {shape: heart, arrangement: alternate, length: 0.23, width: 0.85, angle: 85, droop: 110,
         taper: 0.55, low: "#1d7c80", high: "#84c858"}
  flower: {shape: trumpet, size: 0.15, petals: 5, glow: 0.7,
           low: "#5a78ff", middle: "#c070f0", high: "#ff8aa8", heart: "#fff6e0"}
