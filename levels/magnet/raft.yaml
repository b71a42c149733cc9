# A slab that floats on a metal canal has nothing to grip. It goes wherever it is pulled or pushed.
format: 1
game: magnet
name: Raft
chapter: The way out
order: 15
par: 8
start: [0, 0.5, -5]
magnetism: {damping: 1}

captions:
  - {say: "The coolant canal. It is not, in itself, cool."}
  - {say: "It has no oars, no rudder and no licence.", after: raft}
  - {say: "There is weather out there, you know. Nobody controls it.", at: [0, 1, 42],
     size: [12, 4, 4]}

things:
  # The hall.
  - {at: [-4.5, 1.5, 20], size: [1, 11, 60], material: panel, color: "#e8f4f8",
     repeat: {count: 2, step: [9, 0, 0]}}
  - {at: [0, 1.5, -10.5], size: [10, 11, 1], material: panel, color: "#f0c898",
     repeat: {count: 2, step: [0, 0, 61]}}
  - {at: [0, 7.5, 20], size: [10, 1, 62], material: panel}
  - {at: [0, -2, -5], size: [8, 4, 10], material: panel, color: "#c8c4bc"}
  - {at: [0, -2, 45], size: [8, 4, 10], material: panel, color: "#c8c4bc"}
  # The canal: a metal bed under the melt.
  - {id: bed, at: [0, -3.5, 20], size: [8, 1, 40], material: metal, field: 2.4, charge: plus}
  - {at: [0, -2.9, 20], size: [8, 0.2, 40], deadly: true}
  - {id: raft, at: [0, -2.55, 2], size: [3.4, 0.5, 3.4], material: metal, mass: 500, field: 2.3}
  # Each pair of bollards is one magnet.
  - {id: bollard1, shape: compound, at: [0, -0.1, 9], material: metal, field: 7,
     parts: [
       {at: [-3.75, 0, 0], size: [0.5, 2.6, 1.6], look: bare},
       {at: [3.75, 0, 0], size: [0.5, 2.6, 1.6], look: bare}]}
  - {id: bollard2, shape: compound, at: [0, -0.1, 20], material: metal, field: 7,
     parts: [
       {at: [-3.75, 0, 0], size: [0.5, 2.6, 1.6], look: bare},
       {at: [3.75, 0, 0], size: [0.5, 2.6, 1.6], look: bare}]}
  - {id: bollard3, shape: compound, at: [0, -0.1, 31], material: metal, field: 7,
     parts: [
       {at: [-3.75, 0, 0], size: [0.5, 2.6, 1.6], look: bare},
       {at: [3.75, 0, 0], size: [0.5, 2.6, 1.6], look: bare}]}
  - {id: mooring, at: [0, -0.5, 39.85], size: [2.4, 1, 0.3], material: metal, look: bare, field: 5}
  - {id: exit, at: [0, 1.25, 46], size: [2.4, 2.5, 1], goal: true}
  - {at: [-3, 1.5, 44], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [0, 0, 2.2]}}
  - {at: [3, 1.5, 44], size: [1.4, 3, 1.4], material: paint, look: tank, color: "#4c5664",
     repeat: {count: 3, step: [0, 0, 2.2]}}
  - {at: [-3.6, 1.2, -7], size: [0.7, 2.4, 1.4], material: panel, look: machine,
     repeat: {count: 3, step: [0, 0, 1.5]}}

scenery:
  - {at: [-3, 1.6, 44], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 3, step: [0, 0, 2.2]}}
  - {at: [3, 1.6, 44], size: [1.4, 1.7, 0.6], look: neon, color: "#a8f0d8",
     repeat: {count: 3, step: [0, 0, 2.2]}}
  - {at: [0, 6.7, -4], size: [8, 0.6, 0.4], material: paint, look: girder, color: "#59636b",
     repeat: {count: 9, step: [0, 0, 6]}}
  - {at: [-4, 3.2, -6.7], size: [0.12, 2, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 10, step: [0, 0, 5.93]}}
  - {at: [4, 3.2, -6.7], size: [0.12, 2, 3.6], look: window, color: "#ffd9a0",
     repeat: {count: 10, step: [0, 0, 5.93]}}
  - {at: [-3.75, 1.3, 20], size: [0.4, 0.4, 60], material: paint, look: pipe, color: "#80b0a4"}
  - {at: [3.75, 1.3, 20], size: [0.4, 0.4, 60], material: paint, look: pipe, color: "#80b0a4"}
  - {at: [0, 0, -0.25], size: [8, 0.04, 0.5], material: hazard, look: bare}
  - {at: [0, 0, 40.25], size: [8, 0.04, 0.5], material: hazard, look: bare}
  # The room's number.
  - {shape: compound, at: [0, 4.6, 49.97], material: panel, color: "#2e3844",
     parts: [
       {at: [0.544, 0, 0], size: [0.24, 1.6, 0.04], look: bare},
       {at: [-0.544, 0.68, 0], size: [0.32, 0.24, 0.04], look: bare},
       {at: [-0.544, 0, 0], size: [0.32, 0.24, 0.04], look: bare},
       {at: [-0.544, -0.68, 0], size: [0.32, 0.24, 0.04], look: bare},
       {at: [-0.264, 0.34, 0], size: [0.24, 0.92, 0.04], look: bare},
       {at: [-0.264, -0.68, 0], size: [0.24, 0.24, 0.04], look: bare},
       {at: [-0.824, -0.34, 0], size: [0.24, 0.92, 0.04], look: bare},
       {at: [-0.824, 0.68, 0], size: [0.24, 0.24, 0.04], look: bare}]}
