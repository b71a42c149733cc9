format: 1
game: gems
name: Jump Lead
chapter: Grey
order: 390
par: 6
board: |
  ....#
  GY..G
  Y#...
  ....#
  ..###
goals: |
  .....
  y.g..
  .....
  .....
  .....
