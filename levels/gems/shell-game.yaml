format: 1
game: gems
name: Shell Game
chapter: Purple
order: 450
par: 4
tip: When two are equally near, north comes first, then east, south and west.
board: |
  P...
  ..P.
  .W..
  ...#
goals: |
  p...
  ....
  w...
  ....
