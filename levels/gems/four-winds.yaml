format: 1
game: gems
name: Four Winds
chapter: White
order: 140
par: 6
tip: Five moves to set the table, and one to clear it.
board: |
  ..R#.#
  ......
  .R.W.R
  .#...R
  ....R.
goals: |
  ......
  ..r.r.
  ......
  ...r.r
  .w....
