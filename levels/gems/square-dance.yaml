format: 1
game: gems
name: Square Dance
chapter: Yellow
order: 210
par: 5
board: |
  ....Y
  #Y...
  ..WY#
  .....
goals: |
  .....
  ..wy.
  ..yy.
  .....
