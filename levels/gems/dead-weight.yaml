format: 1
game: gems
name: Dead Weight
chapter: White
order: 80
par: 4
tip: White cannot be moved by hand. Get behind it and push.
board: |
  .....
  R.W..
  .....
goals: |
  .....
  .....
  ...w.
