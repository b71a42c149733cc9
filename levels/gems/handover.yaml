format: 1
game: gems
name: Handover
chapter: Hush
order: 500
par: 10
tip: In this chapter the best chain is none. One gem pushes, and the other takes over.
board: |
  #.##.
  ..W..
  .....
  ##...
  ..RY.
goals: |
  .....
  ...r.
  .....
  .....
  ...w.
