format: 1
game: gems
name: Push and Pull
chapter: Yellow
order: 190
par: 3
tip: Yellow also wakes its neighbours, without moving them.
board: |
  .Y...
  ..RR.
  ....#
  .....
goals: |
  ..yr.
  .....
  .....
  .....
