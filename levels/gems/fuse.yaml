format: 1
game: gems
name: Fuse
chapter: Grey
order: 330
par: 2
tip: Grey cannot be moved by hand, but it passes a chain on. Light the fuse.
board: |
  R..GGG#.
  #####G#W
  ##.WRGGR
goals: |
  .......w
  ........
  ..w.....
