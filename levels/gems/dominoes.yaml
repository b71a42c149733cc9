format: 1
game: gems
name: Dominoes
chapter: Red
order: 20
par: 1
tip: A gem that is pushed fires too. Hover beside a gem to see the whole chain first.
board: |
  R.R.R.
  .####R
  ..R.R.
goals: |
  .r.r.r
  ......
  .r.r.r
