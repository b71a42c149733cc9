format: 1
game: gems
name: Pinball
chapter: Red
order: 50
par: 4
tip: Each gem fires only once a turn, but it can be pushed again.
board: |
  .R..
  #.R.
  R.R.
  ..R.
goals: |
  ....
  .r..
  ....
  .rr.
