format: 1
width: 1600
height: 900
quality: medium
volume: 0.8
microphone: "Desk microphone"
bindings:
  - {game: cube, action: jump, keys: "key:J pad:a"}
  - {game: runner, action: pause, keys: "key:P any"}
