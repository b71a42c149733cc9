format: 1
game: gems
name: Switchboard
chapter: Grey
order: 410
par: 7
board: |
  .GY.R.
  .R.B##
  .#.Y..
  #.....
  ..#...
  ....#.
goals: |
  ......
  ......
  ....b.
  ...g..
  ....y.
  ......
