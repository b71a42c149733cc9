# Leap from rocket to rocket; hold the button to steer one up.
format: 1
game: runner
name: Rocket Post
chapter: Outings
order: 7
length: 1200
scenery: snow
rockets: 25
spikes: 10
enemies: 0
