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
  girth: 0.006
  roots: 0.55
  bark: "#5d7a4e"
  stem: {count: 5, length: 2.3, joints: 34, crown: 0.9, angle: 66, droop: -70, wander: 55, coil: 2.1,
         bend: 55, leaves: 19, leaves_from: 0.06, flowers: 4, flowers_from: 0.3}
  branch: {count: 3, length: 0.9, joints: 14, from: 0.2, crown: 0.7, angle: 70, droop: -15,
           wander: 70, coil: 1, bend: 60, leaves: 6, leaf_size: 0.75, flowers: 1}
  twig: {count: 2, length: 0.7, joints: 20, from: 0.3, crown: 1, angle: 60, wander: 40, coil: 3.5,
         furl: 0.3, bend: 30}
  leaf: {shape: heart, arrangement: alternate, length: 0.22, width: 0.9, angle: 85, droop: 100,
         taper: 0.6, low: "#2c9c98", high: "#94d462"}
  flower: {shape: trumpet, size: 0.14, petals: 10, glow: 0.7,
           low: "#5a78ff", middle: "#c070f0", high: "#ff8aa8", heart: "#fff6e0"}
