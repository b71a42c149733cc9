format: 1
game: gems
name: First Spark
chapter: Red
order: 10
par: 2
tip: Drag a gem one cell. Red pushes its neighbours away. Fill every socket.
board: |
  .....
  R..R.
  .....
goals: |
  .....
  ..r.r
  .....
