format: 1
game: gems
name: Both or Nothing
chapter: Grey
order: 350
par: 7
tip: "An AND gate: the white arrives only after both wires have fired. Order matters."
board: |
  ..GGGR#
  .####W#
  R.GGR..
goals: |
  .......
  .......
  ......w
