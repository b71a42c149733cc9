# The gentle run: a fall is a splash and a lift back to land.
format: 1
game: runner
name: Toot Along
chapter: For ever
order: 1

