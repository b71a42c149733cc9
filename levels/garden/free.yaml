format: 1
game: garden
name: Wild Seed
chapter: Seeds
order: 1
about: Hum, sing or talk, and move the light. No two seeds come up alike.
plant:
  seconds: 50
  girth: 0.0068
  roots: 0.6
  bark: "#54764e"
  stem: {count: 1, length: 2.2, joints: 18, angle: 20, droop: -170, wander: 42, bend: 60,
         leaves: 16, leaves_from: 0.05, leaf_size: 1.3, flowers: 1}
  branch: {count: 10, length: 1.65, joints: 12, from: 0.1, crown: 0.42, angle: 68, droop: -55,
           wander: 55, bend: 55, leaves: 13, leaves_from: 0.15, flowers: 1}
  twig: {count: 2, length: 0.6, joints: 6, from: 0.25, crown: 0.8, angle: 48, droop: -35,
         wander: 55, bend: 45, leaves: 6, leaf_size: 0.75, flowers: 1}
  leaf: {shape: oval, length: 0.26, width: 0.42, angle: 62, droop: 65, taper: 0.45,
         low: "#289692", high: "#92d05a"}
  flower: {shape: star, size: 0.135, petals: 8, layers: 3, cup: 12, glow: 0.65,
           low: "#7f92ff", middle: "#ff9cc4", high: "#ffcf60", heart: "#ffe9a0"}
