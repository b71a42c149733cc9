format: 1
game: gems
name: Round the Corner
chapter: White
order: 90
par: 7
tip: The whites are already home. Nothing reaches along a diagonal.
board: |
  R...W.
  #....#
  .W....
  ......
  ....W.
goals: |
  ....w.
  ......
  .w....
  ..r...
  ....w.
