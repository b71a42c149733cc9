format: 1
game: garden
name: Willow
chapter: Seeds
order: 6
about: It grows slowly and hangs its head. Its colours follow your tune, strand by strand.
sky: "#08183a"
horizon: "#9fd8d0"
plant:
  seconds: 60
  girth: 0.0075
  roots: 0.75
  bark: "#55484a"
  stem: {count: 1, length: 2.7, joints: 14, angle: 40, droop: -260, wander: 45, bend: 50,
         leaves: 32, leaves_from: 0.04}
  branch: {count: 9, length: 2.2, joints: 11, from: 0.5, crown: 0.75, angle: 44, droop: 150,
           wander: 35, bend: 42, leaves: 14, leaves_from: 0.35}
  twig: {count: 8, length: 1.75, joints: 9, from: 0.3, crown: 1, angle: 42, droop: 620, wander: 16,
         bend: 10, leaves: 24, leaves_from: 0.05, flowers: 5, flowers_from: 0.6}
  leaf: {shape: lance, arrangement: alternate, length: 0.17, width: 0.28, angle: 34, droop: 70,
         taper: 0.7, low: "#58c0c0", high: "#bce070"}
  flower: {shape: bell, size: 0.052, petals: 3, glow: 1,
           low: "#9cb0ff", middle: "#e0b8ff", high: "#ffe488", heart: "#ffffff"}
