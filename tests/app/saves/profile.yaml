name: "Zoë"
picture: 4
last_level: "cube/first-steps"
values:
  - {key: "runner/hat", value: 1}
  - {key: "consent/microphone", value: -1}
records:
  - {level: "cube/first-steps", hash: "1", name: "First Steps", text: "0:08.50", score: 1020, ticks: 1020, medal: 2, won: true, when: 1798866000000}
  - {level: "gems", hash: "2", name: "Mine", text: "3 moves", score: 3, won: true, assisted: true, when: 1798866000001}
format: 1
