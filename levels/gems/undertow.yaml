format: 1
game: gems
name: Undertow
chapter: Blue
order: 290
par: 5
tip: A train fills each gap that it leaves.
board: |
  ##...
  Y....
  ..YB.
  ....W
goals: |
  .....
  .....
  ..b..
  .....
