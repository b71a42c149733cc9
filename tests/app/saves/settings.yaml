format: 1
profile: 2
width: 1600
height: 900
quality: medium
music_volume: 0.35
microphone: "Café USB"
invert_y: true
speed: 0.8
bindings:
  - {game: "cube", action: "jump", keys: "key:Left_Shift mouse:right pad:+righttrigger any"}
  - {game: "cube", action: "restart", keys: ""}
