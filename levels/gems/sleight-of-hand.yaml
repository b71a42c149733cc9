format: 1
game: gems
name: Sleight of Hand
chapter: Purple
order: 480
par: 7
tip: Stones block a purple's view.
board: |
  ..###
  ....#
  .P#..
  W.G.P
  .....
goals: |
  .....
  .....
  .....
  .....
  .gp.w
