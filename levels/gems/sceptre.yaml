format: 1
game: gems
name: Sceptre
chapter: Crown Jewels
order: 590
par: 13
board: |
  .#..G
  #....
  YRB#.
  #...#
  #.Y##
goals: |
  .....
  ...g.
  b.y..
  .....
  .....
