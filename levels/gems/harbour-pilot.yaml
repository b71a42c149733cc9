format: 1
game: gems
name: Harbour Pilot
chapter: Blue
order: 320
par: 9
board: |
  ..#..
  W.R..
  ..WRB
  .....
  ##.##
goals: |
  .....
  .....
  w....
  ..w.b
  .....
