format: 1
game: gems
name: Circuit
chapter: Grey
order: 360
par: 3
tip: Close the circuit, then throw the switch.
board: |
  .G..#
  R..#.
  R..R.
  .G...
  ....R
goals: |
  ..g..
  .....
  ..g..
  .....
  ...r.
