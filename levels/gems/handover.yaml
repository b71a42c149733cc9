format: 1
game: gems
name: Handover
chapter: Hush
order: 500
par: 10
tip: From here on, less is more. One gem pushes, and the other takes over.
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
