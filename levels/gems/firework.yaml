format: 1
game: gems
name: Firework
chapter: Red
order: 30
par: 2
tip: A gem with no room to be pushed still wakes, and pushes back.
board: |
  #...#
  ..R..
  ..RR.
  R.R..
  #...#
goals: |
  ..r..
  .....
  r.r.r
  .....
  ..r..
