format: 1
game: gems
name: Coronation
chapter: Crown Jewels
order: 600
par: 16
tip: The last and the longest. Take your time.
board: |
  ..#G.
  ..Y#.
  P.G..
  #..#B
  ##.#.
goals: |
  .g...
  .....
  ...pg
  .....
  ....b
