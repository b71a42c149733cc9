# Everything falls slowly, so a jump is nearly twice as long.
format: 1
game: runner
name: Moon Bounce
chapter: Outings
order: 8
length: 700
scenery: night
air_time: 1.9
breeze: 0
hills: 1
enemies: 30
spikes: 10
