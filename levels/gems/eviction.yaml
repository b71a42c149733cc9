format: 1
game: gems
name: Eviction
chapter: Blue
order: 260
par: 3
tip: Blue cannot go home if another gem has taken its place.
board: |
  ..B..
  ..WRR
  .##..
  ..#..
goals: |
  .b...
  .w...
  .....
  .....
