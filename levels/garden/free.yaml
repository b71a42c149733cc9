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
others:
  - seconds: 50         # a windflower: few stems, narrow leaves, great open cups
    girth: 0.0085
    roots: 0.5
    bark: "#4c8058"
    stem: {count: 4, length: 1.75, joints: 16, crown: 0.6, angle: 42, droop: -25, wander: 30, bend: 55,
           leaves: 24, leaves_from: 0.03, leaves_to: 0.8, flowers: 1}
    branch: {count: 2, length: 0.5, joints: 7, from: 0.62, crown: 0.7, angle: 50, droop: 45,
             wander: 30, bend: 45, flowers: 1}
    leaf: {shape: lance, length: 0.46, width: 0.15, angle: 52, droop: 85, taper: 0.4,
           low: "#289692", high: "#92d05a"}
    flower: {shape: star, size: 0.19, petals: 6, cup: 24, glow: 0.75,
             low: "#8fb4ff", middle: "#ffd0ec", high: "#ffa858", heart: "#fff2a0"}
  - seconds: 50         # a cosmos: a cloud of thin stems, feathery leaves and daisies
    girth: 0.005
    roots: 0.55
    bark: "#5a8858"
    stem: {count: 3, length: 1.9, joints: 16, crown: 0.8, angle: 58, droop: -28, wander: 40, bend: 60,
           leaves: 12, leaves_from: 0.04, leaves_to: 0.7, flowers: 1}
    branch: {count: 6, length: 1, joints: 9, from: 0.14, crown: 0.55, angle: 58, droop: -25, wander: 60,
             bend: 55, leaves: 4, leaves_from: 0.1, leaves_to: 0.6, leaf_size: 0.7, flowers: 1}
    leaf: {shape: toothed, length: 0.34, width: 0.26, angle: 62, droop: 60, taper: 0.6,
           low: "#2c9c98", high: "#9cd868"}
    flower: {shape: star, size: 0.125, petals: 13, layers: 2, cup: 4, glow: 0.7,
             low: "#a888ff", middle: "#fff0f4", high: "#ff8470", heart: "#ffcc40"}
