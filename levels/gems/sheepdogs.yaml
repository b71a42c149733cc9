format: 1
game: gems
name: Sheepdogs
chapter: White
order: 150
par: 11
tip: A white against the wall never leaves it. Ask for a hint if you are stuck.
board: |
  .R.R#
  .....
  #..W.
  #...#
  #....
goals: |
  .....
  .....
  ..r..
  ..w..
  .....
