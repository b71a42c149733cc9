format: 1
game: gems
name: Orrery
chapter: Crown Jewels
order: 580
par: 10
board: |
  ..R..
  B.G#.
  ..W#.
  Y.Y.#
  ##.##
goals: |
  .b...
  .g...
  .....
  w....
  .....
