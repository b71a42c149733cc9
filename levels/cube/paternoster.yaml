# Lifts that never stop, going round and round. Step on, ride, and step off in time.
format: 1
game: cube
name: Paternoster
chapter: The Dynamo
order: 22
sky: night
medals: {gold: 16.2, silver: 53.1, bronze: 88.4}
depth: 12
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 10], [0, -2, 31], [0, 16, 31], [0, 16, 46], [0, 16, 62], [0, 16, 88],
   [-28, 16, 92], [-28, 16, 106], [-28, 16, 122], [-28, 34, 146], [-28, 34, 162]]
things:
  - {at: [0, -1, 10], size: [14, 2, 32], material: panel}
  # Up the near side
  - {at: [0, -2.5, 31], size: [7, 1, 7], material: paint, path: {through: [[0, 20, 0], [16, 20, 0], [16, 0, 0]], seconds: 3.2, loop: true, steady: true}, repeat: {count: 8, phase: 0.12}}
  - {at: [0, -1, 46], size: [14, 34, 20], material: ribbed, look: building}
  - {at: [0, 18.5, 46], size: [14, 5, 1], checkpoint: true}
  # A level loop: cross by changing cars
  - {at: [0, 15.5, 62], size: [7, 1, 7], material: paint, path: {through: [[0, 0, 28], [-28, 0, 28], [-28, 0, 0]], seconds: 4.2, loop: true, steady: true}, repeat: {count: 8, phase: 0.12}}
  - {at: [-28, -1, 106], size: [14, 34, 20], material: ribbed, look: building}
  - {at: [-28, 18.5, 106], size: [14, 5, 1], checkpoint: true}
  # This one runs down: climb faster than it sinks
  - {at: [-28, 33.5, 146], size: [7, 1, 7], material: paint, path: {through: [[0, -20, -24], [14, -20, -24], [14, 0, 0]], seconds: 6, loop: true, steady: true}, repeat: {count: 12, phase: 0.08}}
  - {at: [-28, 8, 162], size: [20, 52, 22], material: ribbed, look: building}
  - {at: [-19.3, 34.75, 152.3], size: [1.1, 1.5, 1.1], material: paint, look: barrel, color: "#3f7f86"}
  - {at: [-28, 36.5, 164], size: [5, 5, 5], goal: true}
  # The counterweight shaft
  - {at: [3, 26, 128], size: [1, 24, 14], material: ribbed}
  - {at: [-2, 26, 128], size: [1, 24, 14], material: ribbed}
  - {at: [-6, 36.5, 144], size: [2, 1, 2], material: rust}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [0, 0.03, 18], size: [2.5, 0.06, 4], look: arrow}
  - {at: [-6.5, 18.5, 55.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-34.5, 18.5, 115.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-18.5, 36.5, 172.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-37.5, 36.5, 172.5], size: [0.4, 5, 0.4], look: lamp, color: "#bfe0ff"}
  - {at: [-5, 4, 31], size: [1.2, 44, 1.2], material: paint, look: truss}
  - {at: [21, 4, 31], size: [1.2, 44, 1.2], material: paint, look: truss}
  - {at: [8, 26, 31], size: [28, 1.4, 1.4], material: paint, look: truss}
  - {at: [-14, -12, 76], size: [14, 40, 14], material: rust, look: tank}
  - {at: [-10, 2, 10], size: [1, 1, 50], material: rust, look: pipe, repeat: {count: 2, step: [0, -1.5, 0]}}
  - {at: [-52, 20, 130], size: [5, 60, 5], material: brick, look: chimney}
