# A wild run with a finish: one kilometre, gusts, and no rescue.
format: 1
game: runner
name: No Lifeguard
chapter: Outings
order: 9
mode: wild
length: 1000
scenery: snow
breeze: 4
rockets: 0
