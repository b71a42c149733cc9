format: 1
game: gems
name: Leapfrog
chapter: Purple
order: 430
par: 2
tip: A purple that is pushed or pulled swaps with the gem that moved it.
board: |
  ........
  R.P..P..
  ........
goals: |
  ........
  ......r.
  ........
