format: 1
game: gems
name: Musical Chairs
chapter: Blue
order: 270
par: 3
board: |
  .#.R.
  R.B..
  W.#R#
  ..#..
goals: |
  .....
  .b...
  .....
  w....
