# The lever that opens the last gate also takes away the bridge. Its blocks must hold by themselves.
format: 1
game: magnet
name: Outside
chapter: The way out
order: 16
par: 4
ending: true
start: [0, 0.5, -10]
sky: dawn
magnetism: {strength: 260}

captions:
  - {say: "That is the sky. It is not switched on; it just does that."}
  - {say: "In here we are all alike. It takes a great deal of pressure.", at: [0, 1, -3],
     size: [20, 4, 3]}
  - {say: "Nothing is holding that up but its opinions.", at: [0, 1, 4], size: [6, 4, 2],
     after: lever}

things:
  # The last yard.
  - {at: [0, -3, -9], size: [22, 6, 14], material: panel, look: bare}
  - {at: [-11.5, 0.5, -8], size: [1, 13, 16], material: panel,
     repeat: {count: 2, step: [23, 0, 0]}}
  - {at: [0, 4, -16.5], size: [24, 20, 1], material: panel}
  - {at: [-6, -3, -1], size: [10, 6, 2], material: panel, look: bare,
     repeat: {count: 2, step: [12, 0, 0]}}
  # Two piers, and four blocks that lie on a tray between them.
  - {at: [0, -3.75, -1], size: [2, 4.5, 2], material: panel, repeat: {count: 2, step: [0, 0, 10]}}
  - {id: near, at: [0, -0.75, -1], size: [2, 1.5, 2], material: metal, look: bare, field: 6,
     charge: plus}
  - {id: far, at: [0, -0.75, 9], size: [2, 1.5, 2], material: metal, look: bare, field: 6,
     charge: minus}
  - {id: block1, at: [0, -0.75, 1], size: [1.9, 1.5, 1.92], material: metal, mass: 300, field: 6}
  - {id: block2, at: [0, -0.75, 3], size: [1.9, 1.5, 1.92], material: metal, mass: 300, field: 6}
  - {id: block3, at: [0, -0.75, 5], size: [1.9, 1.5, 1.92], material: metal, mass: 300, field: 6}
  - {id: block4, at: [0, -0.75, 7], size: [1.9, 1.5, 1.92], material: metal, mass: 300, field: 6}
  - {id: tray, at: [0, -1.7, 4], size: [2.6, 0.4, 7.9], material: hazard, door: [0, 0, -8.2],
     friction: 0, needs: [lever], mass: 1000}
  - {id: lever, at: [7, 0, -9], size: [2, 0.2, 2], plate: 200, latch: true, material: paint,
     color: "#8a929c"}
  - {at: [-20.5, -4, 9], size: [39, 8, 2], repeat: {count: 2, step: [41, 0, 0]}}
  - {at: [0, -4, 40], size: [80, 8, 60], material: paint, color: "#8fd060", look: bare}
  - {at: [-20.75, 1.6, 10.8], size: [38.5, 3.2, 0.4], material: brick,
     repeat: {count: 2, step: [41.5, 0, 0]}}
  - {id: gate, at: [0, 1.6, 10.8], size: [3, 3.2, 0.2], material: ribbed, door: [2.9, 0, 0],
     needs: [lever]}
  - {id: exit, at: [0, 4, 22], size: [80, 8, 2], goal: true, look: hidden}
  # The meadow.
  - {at: [-8, 2, 29], size: [0.5, 4, 0.5], material: wood, look: pipe}
  - {at: [9, 2.5, 26], size: [0.5, 5, 0.5], material: wood, look: pipe}
  - {at: [-17, 2.75, 36], size: [0.5, 5.5, 0.5], material: wood, look: pipe}
  - {at: [15, 2.25, 33], size: [0.5, 4.5, 0.5], material: wood, look: pipe}
  - {at: [-5, 2.5, 38], size: [0.5, 5, 0.5], material: wood, look: pipe}
  - {at: [5, 3, 46], size: [0.5, 6, 0.5], material: wood, look: pipe}
  - {at: [-26, 2.25, 28], size: [0.5, 4.5, 0.5], material: wood, look: pipe}
  - {at: [23, 2.5, 19], size: [0.5, 5, 0.5], material: wood, look: pipe}
  - {at: [-10, 1.5, -13], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 4, step: [0, 0, 2.4]}}
  - {at: [10.6, 1.2, -13], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {shape: sphere, at: [-8, 4.9, 29], radius: 2.2, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [-6.6, 4.2, 29.3], radius: 1.6, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [-9.3, 4.3, 28.6], radius: 1.7, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [9, 5.9, 26], radius: 2.8, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [10.8, 5.2, 26.3], radius: 2, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [7.3, 5.3, 25.6], radius: 2.1, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [-17, 6.4, 36], radius: 3, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [-15.1, 5.7, 36.3], radius: 2.2, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [-18.8, 5.8, 35.6], radius: 2.3, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [15, 5.4, 33], radius: 2.5, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [16.6, 4.7, 33.3], radius: 1.8, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [13.5, 4.8, 32.6], radius: 1.9, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [-5, 5.9, 38], radius: 2.8, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [-3.2, 5.2, 38.3], radius: 2, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [-6.7, 5.3, 37.6], radius: 2.1, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [5, 6.9, 46], radius: 3.3, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [7.1, 6.2, 46.3], radius: 2.4, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [3, 6.3, 45.6], radius: 2.5, material: paint, color: "#58ac50", look: bare}
  - {shape: sphere, at: [-26, 5.4, 28], radius: 2.5, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [-24.4, 4.7, 28.3], radius: 1.8, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [-27.5, 4.8, 27.6], radius: 1.9, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [23, 5.9, 19], radius: 2.8, material: paint, color: "#6cc054", look: bare}
  - {shape: sphere, at: [24.8, 5.2, 19.3], radius: 2, material: paint, color: "#90dc60",
     look: bare}
  - {shape: sphere, at: [21.4, 5.3, 18.6], radius: 2.1, material: paint, color: "#58ac50",
     look: bare}
  - {shape: sphere, at: [-38, -18.6, 84], radius: 30, material: paint, color: "#9cd878",
     look: bare}
  - {shape: sphere, at: [6, -23.56, 104], radius: 38, material: paint, color: "#b0e090",
     look: bare}
  - {shape: sphere, at: [46, -17.36, 80], radius: 28, material: paint, color: "#90d070",
     look: bare}
  - {at: [0, 0, 39.5], size: [2, 0.04, 57], material: panel, color: "#ffe8b0", look: bare}
  - {shape: sphere, at: [-4.1, 0.1, 18], radius: 0.12, material: panel, look: bare,
     color: "#ffe060", repeat: {count: 4, step: [-0.2, 0, 2.2]}}
  - {shape: sphere, at: [5.8, 0.1, 15], radius: 0.12, material: panel, look: bare,
     color: "#ffffff", repeat: {count: 4, step: [-0.2, 0, 3.6]}}
  - {shape: sphere, at: [7.5, 0.1, 18.8], radius: 0.12, material: panel, look: bare,
     color: "#ffe060", repeat: {count: 4, step: [-0.2, 0, 4.8]}}
  - {shape: sphere, at: [7.6, 0.1, 14.4], radius: 0.12, material: panel, look: bare,
     color: "#ffe060", repeat: {count: 4, step: [-0.1, 0, 4.6]}}
  - {shape: sphere, at: [2.6, 0.1, 17.2], radius: 0.12, material: panel, look: bare,
     color: "#ffb0e0", repeat: {count: 4, step: [-0.1, 0, 2.7]}}
  - {shape: sphere, at: [-5.3, 0.1, 13.6], radius: 0.12, material: panel, look: bare,
     color: "#ffb0e0", repeat: {count: 4, step: [0.2, 0, 2]}}
  - {shape: sphere, at: [6, 0.1, 19.2], radius: 0.12, material: panel, look: bare,
     color: "#ffb0e0", repeat: {count: 4, step: [-0.2, 0, 3.3]}}
  - {shape: sphere, at: [5, 0.1, 14.1], radius: 0.12, material: panel, look: bare,
     color: "#ffe060", repeat: {count: 4, step: [-0.1, 0, 4.4]}}
  - {shape: sphere, at: [-2.3, 0.1, 17.4], radius: 0.12, material: panel, look: bare,
     color: "#ffe060", repeat: {count: 4, step: [0, 0, 3.9]}}
  - {shape: sphere, at: [3, 0.1, 17.7], radius: 0.12, material: panel, look: bare,
     color: "#ffffff", repeat: {count: 4, step: [-0.1, 0, 2.6]}}
  - {at: [-10, 1.6, -13], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 4, step: [0, 0, 2.4]}}
  - {at: [-6, 0, -0.25], size: [10, 0.04, 0.5], material: hazard, look: bare,
     repeat: {count: 2, step: [12, 0, 0]}}
