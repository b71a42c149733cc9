# A hat to try on at nearly every jump.
format: 1
game: runner
name: Hat Parade
chapter: Outings
order: 6
length: 400
scenery: candy
hats: 24
spikes: 6
enemies: 10
rockets: 0
