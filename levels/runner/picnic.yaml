# A first outing: nothing hurts, and there is more food than anyone needs.
format: 1
game: runner
name: Picnic
chapter: Outings
order: 3
length: 300
food: 700
spikes: 0
enemies: 0
rockets: 0
hats: 3
