format: 1
game: gems
name: Switcheroo
chapter: Purple
order: 440
par: 3
tip: The gem that purple swaps with fires from its new cell.
board: |
  .....
  .#.R.
  ..PW.
  .....
goals: |
  .....
  ...w.
  .....
  ..p..
