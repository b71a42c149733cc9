# Every hop is faster than the last, and the first splash ends the run.
format: 1
game: runner
name: Wild Run
chapter: For ever
order: 2
mode: wild
scenery: autumn
