# A descent. Walk the ledges round the stack, or dive through the holes in its fires.
format: 1
game: cube
name: Down the Flue
chapter: The Foundry
order: 13
sky: furnace
start: [0, 0.5, -6]
guide:
  [[0, 0, -6], [0, 0, 0], [0, -4, 24], [0, -8, 50], [-24, -12, 56], [-50, -16, 54],
   [-52, -20, 30], [-50, -24, 4], [-28, -28, 0], [0, -32, 0], [0, -36, 24], [0, -40, 50],
   [-24, -44, 56], [-50, -48, 54], [-52, -52, 30], [-50, -56, 4], [-28, -60, 0], [-26, -66, 26]]
things:
  - {at: [0, -1, 0], size: [14, 2, 24], material: ribbed}
  # Ledges, round and down
  - {at: [0, -4.5, 24], size: [8, 1, 16], material: grate, look: bare}
  - {at: [0, -8.5, 50], size: [10, 1, 16], material: grate, look: bare}
  - {at: [-24, -12.5, 56], size: [18, 1, 9], material: grate, look: bare}
  - {at: [-50, -16.5, 54], size: [12, 1, 12], material: ribbed, look: bare}
  - {at: [-50, -13.5, 54], size: [12, 5, 1], checkpoint: true}
  - {at: [-52, -20.5, 30], size: [9, 1, 18], material: grate, look: bare}
  - {at: [-50, -24.5, 4], size: [12, 1, 12], material: grate, look: bare}
  - {at: [-28, -28.5, 0], size: [16, 1, 9], material: grate, look: bare}
  - {at: [0, -32.5, 0], size: [12, 1, 12], material: ribbed, look: bare}
  - {at: [0, -29.5, 0], size: [12, 5, 1], checkpoint: true}
  - {at: [0, -36.5, 24], size: [8, 1, 16], material: grate, look: bare}
  - {at: [0, -40.5, 50], size: [10, 1, 16], material: grate, look: bare}
  - {at: [-24, -44.5, 56], size: [18, 1, 9], material: grate, look: bare}
  - {at: [-50, -48.5, 54], size: [12, 1, 12], material: ribbed, look: bare}
  - {at: [-50, -45.5, 54], size: [12, 5, 1], checkpoint: true}
  - {at: [-52, -52.5, 30], size: [9, 1, 18], material: grate, look: bare}
  - {at: [-50, -56.5, 4], size: [12, 1, 12], material: grate, look: bare}
  - {at: [-28, -60.5, 0], size: [16, 1, 9], material: grate, look: bare}
  - {at: [-26, -67, 26], size: [22, 2, 22], material: ribbed}
  - {at: [-26, -63.5, 28], size: [5, 5, 5], goal: true}
  # Three fires, each with one hole
  - {at: [-33.1, -14.5, 28], size: [21.8, 1, 40], deadly: true, look: bare}
  - {at: [-12.9, -14.5, 28], size: [9.8, 1, 40], deadly: true, look: bare}
  - {at: [-20, -14.5, 14.9], size: [4.4, 1, 13.8], deadly: true, look: bare}
  - {at: [-20, -14.5, 37.1], size: [4.4, 1, 21.8], deadly: true, look: bare}
  - {at: [-38.1, -32.5, 28], size: [11.8, 1, 40], deadly: true, look: bare}
  - {at: [-17.9, -32.5, 28], size: [19.8, 1, 40], deadly: true, look: bare}
  - {at: [-30, -32.5, 19.4], size: [4.4, 1, 22.8], deadly: true, look: bare}
  - {at: [-30, -32.5, 41.6], size: [4.4, 1, 12.8], deadly: true, look: bare}
  - {at: [-34.1, -50.5, 28], size: [19.8, 1, 40], deadly: true, look: bare}
  - {at: [-13.9, -50.5, 28], size: [11.8, 1, 40], deadly: true, look: bare}
  - {at: [-22, -50.5, 15.9], size: [4.4, 1, 15.8], deadly: true, look: bare}
  - {at: [-22, -50.5, 38.1], size: [4.4, 1, 19.8], deadly: true, look: bare}
scenery:
  - {at: [-6.5, 2.5, -11.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -11.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [0, 0.03, 6], size: [2.5, 0.06, 4], look: arrow}
  - {at: [0, -5.5, 24], size: [1, 1, 22], material: rust, look: girder}
  - {at: [0, -9.5, 50], size: [1, 1, 22], material: rust, look: girder}
  - {at: [-24, -13.5, 56], size: [24, 1, 1], material: rust, look: girder}
  - {at: [-55.5, -13.5, 59.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-50, -17.5, 54], size: [1, 1, 18], material: rust, look: girder}
  - {at: [-52, -21.5, 30], size: [1, 1, 24], material: rust, look: girder}
  - {at: [-50, -25.5, 4], size: [1, 1, 18], material: rust, look: girder}
  - {at: [-28, -29.5, 0], size: [22, 1, 1], material: rust, look: girder}
  - {at: [5.5, -29.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [0, -33.5, 0], size: [1, 1, 18], material: rust, look: girder}
  - {at: [0, -37.5, 24], size: [1, 1, 22], material: rust, look: girder}
  - {at: [0, -41.5, 50], size: [1, 1, 22], material: rust, look: girder}
  - {at: [-24, -45.5, 56], size: [24, 1, 1], material: rust, look: girder}
  - {at: [-55.5, -45.5, 59.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-50, -49.5, 54], size: [1, 1, 18], material: rust, look: girder}
  - {at: [-52, -53.5, 30], size: [1, 1, 24], material: rust, look: girder}
  - {at: [-50, -57.5, 4], size: [1, 1, 18], material: rust, look: girder}
  - {at: [-28, -61.5, 0], size: [22, 1, 1], material: rust, look: girder}
  - {at: [-15.5, -63.5, 36.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-36.5, -63.5, 36.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [9, -36, -10], size: [2.4, 90, 2.4], material: paint, look: truss}
  - {at: [9, -36, 65], size: [2.4, 90, 2.4], material: paint, look: truss}
  - {at: [-61, -36, 65], size: [2.4, 90, 2.4], material: paint, look: truss}
  - {at: [-61, -36, -10], size: [2.4, 90, 2.4], material: paint, look: truss}
  - {at: [9, 6, 27.5], size: [1.4, 1.4, 75], material: paint, look: truss}
  - {at: [-61, 6, 27.5], size: [1.4, 1.4, 75], material: paint, look: truss}
  - {at: [-26, 10, -10], size: [70, 1.4, 1.4], material: paint, look: truss}
  - {at: [-26, 10, 65], size: [70, 1.4, 1.4], material: paint, look: truss}
  - {at: [9, -24, 27.5], size: [1.4, 1.4, 75], material: paint, look: truss}
  - {at: [-61, -24, 27.5], size: [1.4, 1.4, 75], material: paint, look: truss}
  - {at: [-26, -24, -10], size: [70, 1.4, 1.4], material: paint, look: truss}
  - {at: [-26, -24, 65], size: [70, 1.4, 1.4], material: paint, look: truss}
  - {at: [9, -54, 27.5], size: [1.4, 1.4, 75], material: paint, look: truss}
  - {at: [-61, -54, 27.5], size: [1.4, 1.4, 75], material: paint, look: truss}
  - {at: [-26, -54, -10], size: [70, 1.4, 1.4], material: paint, look: truss}
  - {at: [-26, -54, 65], size: [70, 1.4, 1.4], material: paint, look: truss}
