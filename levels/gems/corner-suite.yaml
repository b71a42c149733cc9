format: 1
game: gems
name: Corner Suite
chapter: Blue
order: 280
par: 4
tip: Push the blue, then push something in behind it.
board: |
  ..RR
  .R.R
  ..B#
  ....
goals: |
  ....
  r...
  ....
  ...b
