format: 1
game: gems
name: Bank Shot
chapter: Red
order: 40
par: 3
tip: There are more gems than sockets. Let the spare one do the work.
board: |
  .R..
  .R.R
  ....
  ..#.
goals: |
  ....
  ....
  .r..
  .r..
