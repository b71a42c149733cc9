# Grumps everywhere, and every one is a trampoline.
format: 1
game: runner
name: Bouncy Beach
chapter: Outings
order: 4
length: 500
scenery: beach
spikes: 0
enemies: 110
rockets: 0
hills: 0.3
