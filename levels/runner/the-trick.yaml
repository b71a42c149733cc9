# For the curious: shows the samples, the fitted curve and the land being laid out of sight.
format: 1
game: runner
name: The Trick
chapter: Outings
order: 10
length: 800
overlay: true
rockets: 0
