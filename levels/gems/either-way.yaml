format: 1
game: gems
name: Either Way
chapter: Grey
order: 340
par: 2
tip: "An OR gate: a spark on either wire moves the white."
board: |
  ..GG###
  R##GRW.
  ..GG###
goals: |
  .......
  ......w
  .......
