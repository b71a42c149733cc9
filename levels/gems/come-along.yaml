format: 1
game: gems
name: Come Along
chapter: Yellow
order: 160
par: 3
tip: Yellow pulls a gem that is two cells away, across an empty cell.
board: |
  ......
  W..Y..
  ......
goals: |
  ......
  ...w..
  ......
