format: 1
game: gems
name: Trading Places
chapter: Purple
order: 420
par: 2
tip: Move a purple, and it swaps with the nearest gem in a straight line.
board: |
  W....
  .##..
  ...P.
goals: |
  p..w.
  .....
  .....
