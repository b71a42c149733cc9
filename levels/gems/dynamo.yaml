format: 1
game: gems
name: Dynamo
chapter: Grey
order: 380
par: 4
tip: Every gem fires on every move. Watch the numbers.
board: |
  ....#
  .##..
  YY.G.
  .G.BY
  #.##.
goals: |
  .....
  .....
  .g.b.
  .....
  .....
