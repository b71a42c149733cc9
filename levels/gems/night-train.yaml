format: 1
game: gems
name: Night Train
chapter: Yellow
order: 170
par: 3
tip: Each yellow that is pulled pulls the next. Drive from the front.
board: |
  #........#
  .WYYYY....
  #........#
goals: |
  ..........
  ....wyyyy.
  ..........
