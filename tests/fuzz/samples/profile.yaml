name: "Zoë"
picture: 3
last_level: cube/first-steps
values:
  - {key: cube/plays, value: 12}
records:
  - {level: cube/first-steps, hash: "00000000000000a1", score: 9.5, ticks: 1140, won: true, when: 17}
  - {level: runner, hash: "0000000000000001", name: Endless, text: 120 m, score: -120, when: 18}
format: 1
