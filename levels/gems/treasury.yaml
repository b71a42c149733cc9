format: 1
game: gems
name: Treasury
chapter: Crown Jewels
order: 570
par: 8
board: |
  ..####
  .####.
  GB#...
  ....P.
  Y..YW.
  #...G.
goals: |
  ......
  ......
  ......
  .g....
  .y.w..
  .b.g..
