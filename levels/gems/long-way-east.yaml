format: 1
game: gems
name: Long Way East
chapter: Red
order: 70
par: 8
tip: Two reds travel faster than one.
board: |
  ###..
  .R...
  ..R..
  R.#..
goals: |
  .....
  .....
  ....r
  ....r
