format: 1
game: gems
name: Tugboat
chapter: Yellow
order: 200
par: 5
tip: Stand where the pull should happen, and let another gem wake you.
board: |
  .#.Y
  .YW.
  ....
  ..W#
goals: |
  ..y.
  ....
  ..w.
  ....
