format: 1
game: gems
name: Hall of Mirrors
chapter: Purple
order: 490
par: 7
board: |
  ...#.
  ...BR
  ..R.P
  .#...
  ..##.
goals: |
  .....
  ...rp
  .b...
  .....
  ....r
