format: 1
game: gems
name: Hat Trick
chapter: Purple
order: 460
par: 5
board: |
  .....
  ...RR
  PR#.R
  ....R
goals: |
  ..rrp
  ....r
  .....
  .....
