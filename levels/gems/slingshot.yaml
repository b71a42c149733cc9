format: 1
game: gems
name: Slingshot
chapter: Yellow
order: 220
par: 5
board: |
  R..Y.
  ..R.#
  ...#.
  .W...
  ...#.
goals: |
  ..r..
  ...r.
  .....
  w....
  .....
