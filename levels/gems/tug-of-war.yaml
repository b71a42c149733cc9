format: 1
game: gems
name: Tug of War
chapter: Yellow
order: 240
par: 7
board: |
  RY..#
  ..#..
  #..R.
  #...#
  .R...
goals: |
  .....
  .r...
  .r...
  ...y.
  .....
