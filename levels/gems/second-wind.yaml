format: 1
game: gems
name: Second Wind
chapter: White
order: 110
par: 5
tip: Red pushes when it arrives. To push again, step away and come back.
board: |
  .R..
  R.WR
  ...#
  ....
goals: |
  ....
  .r..
  .w..
  ....
