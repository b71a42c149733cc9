format: 1
game: gems
name: Cuckoo
chapter: Purple
order: 470
par: 5
tip: A swap leaves something in the blue's nest.
board: |
  ##...
  ..#.Y
  .....
  .PPBY
  #.#..
goals: |
  .....
  .....
  ..pb.
  .....
  ...y.
