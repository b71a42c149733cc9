format: 1
game: gems
name: Side Pocket
chapter: White
order: 100
par: 3
tip: Line up the reds, then set them off from the far end.
board: |
  R#R..
  .....
  #R..W
  ..#..
goals: |
  .....
  r....
  .....
  ....w
