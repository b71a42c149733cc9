format: 1
game: gems
name: Ripples
chapter: Blue
order: 300
par: 6
board: |
  #..R.
  ..R..
  ..B.R
  ..R..
  .....
goals: |
  .....
  ...b.
  .....
  r....
  .....
