format: 1
game: gems
name: Either Way
chapter: Grey
order: 340
par: 3
tip: "An OR gate: a spark on either wire moves the white."
board: |
  ..GG###
  .##G###
  R##GRW.
  .##G###
  ..GG###
goals: |
  .......
  .......
  ......w
  .......
  .......
