format: 1
game: gems
name: Homesick
chapter: Blue
order: 250
par: 1
tip: Blue wakes its neighbours, and then goes back to where it began.
board: |
  ##.##
  ##W##
  .WRW.
  #...#
  #.B.#
goals: |
  ..w..
  .....
  w.r.w
  .....
  ..b..
