# The ground is all prickles, but the belly holds gas enough to fly over the lot.
format: 1
game: runner
name: Big Beans
chapter: Outings
order: 5
length: 500
scenery: autumn
tank: 30
spikes: 60
enemies: 0
rockets: 0
food: 450
