# Teleporters keep your speed and heading, so a jump can begin at one door and end at another.
format: 1
game: cube
name: Pneumatic Post
chapter: The Foundry
order: 16
sky: furnace
medals: {gold: 15.3, silver: 25.4, bronze: 42.3}
depth: 10
start: [0, 0.5, 0]
guide:
  [[0, 0, 0], [0, 0, 14], [-30, 10, 52], [-30, 10, 68], [-30, 12, 101], [20, 16, 112],
   [20, 16, 128], [20, 16, 166], [12, 16, 173], [-30, 20, 150], [-30, 20, 160], [-34, 20, 186],
   [-28, 20, 204], [-34, 20, 222], [-34, 21, 236], [0, 26, 246], [0, 26, 264], [0, 26, 278]]
things:
  # In here, out there
  - {at: [0, -1, 14], size: [14, 2, 40], material: ribbed}
  - {id: first, at: [0, 3, 30], size: [6, 6, 1.5], teleport: upper}
  - {id: upper, at: [-30, 9.95, 52], size: [5, 0.5, 5], material: hazard}
  - {at: [-30, 9, 68], size: [12, 2, 44]}
  - {at: [-30, 12.5, 62], size: [12, 5, 1], checkpoint: true}
  # A door in mid air
  - {id: second, at: [-30, 13.5, 101], size: [8, 9, 1.5], teleport: far}
  - {id: far, at: [20, 15.95, 112], size: [5, 0.5, 5], material: hazard}
  - {at: [20, 15, 128], size: [12, 2, 44]}
  - {at: [20, 18.5, 138], size: [12, 5, 1], checkpoint: true}
  # Three doors: the left goes back, the right goes on, the high one skips ahead
  - {at: [20, 15, 166], size: [26, 2, 20], material: ribbed}
  - {id: wrong, at: [28, 19, 173], size: [6, 6, 1.5], teleport: upper}
  - {id: right, at: [12, 19, 173], size: [6, 6, 1.5], teleport: stones}
  - {id: high, at: [20, 24.45, 196], size: [2.5, 2.5, 1.5], teleport: last}
  - {id: stones, at: [-30, 19.95, 150], size: [5, 0.5, 5], material: hazard}
  - {at: [-30, 19, 160], size: [12, 2, 28]}
  - {at: [-30, 22.5, 164], size: [12, 5, 1], checkpoint: true}
  - {at: [-34, 19.5, 186], size: [8, 1, 9], material: grate}
  - {at: [-28, 19.5, 204], size: [8, 1, 9], material: grate}
  - {at: [-34, 19.5, 222], size: [8, 1, 9], material: grate}
  - {id: third, at: [-34, 23.5, 236], size: [8, 9, 1.5], teleport: last}
  - {id: last, at: [0, 25.95, 246], size: [5, 0.5, 5], material: hazard}
  - {at: [0, 25, 264], size: [18, 2, 44], material: ribbed}
  - {at: [7.7, 27.1, 243.3], size: [1.8, 2.2, 1.8], material: paint, look: machine, color: "#5f7078"}
  - {at: [0, 28.5, 278], size: [5, 5, 5], goal: true}
scenery:
  - {at: [-6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [6.5, 2.5, -5.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-35.5, 12.5, 46.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [25.5, 18.5, 106.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [32.5, 18.5, 175.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [7.5, 18.5, 175.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-35.5, 22.5, 146.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [8.5, 28.5, 285.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-8.5, 28.5, 285.5], size: [0.4, 5, 0.4], look: lamp, color: "#ffb060"}
  - {at: [-15, 4, 44], size: [40, 2, 2], material: rust, look: pipe}
  - {at: [-5, 12, 106], size: [56, 2, 2], material: rust, look: pipe}
  - {at: [-5, 18, 178], size: [50, 2, 2], material: rust, look: pipe}
  - {at: [-16, 24, 241], size: [36, 2, 2], material: rust, look: pipe}
  - {at: [20, 0, 60], size: [5, 60, 5], material: brick, look: chimney}
  - {at: [-4, -14, 136], size: [16, 40, 16], material: rust, look: tank}
  - {at: [-54, 16, 200], size: [5, 60, 5], material: brick, look: chimney}
