axes:
  mood:
    kind: mood
    range: [0, 100]
    bands: [{id: sad, range: [0, 50], mention: never}, {id: glad, range: [50, 100], mention: never}]
facts: {x: bool, y: bool, coins: number, meals: integer, tool: {choice: [hoe, rake]}, rival: target}
targets: {tom: {name: Tom}}
thoughts: {hurt: {adds: {mood: -1}, lasts: 1h, text: sulks}}
events: {hit: {params: {force: {type: number, range: [0, 10]}}}}
machines:
  stance:
    states:
      idle: {exits: [{when: false, to: [alert]}]}
      alert: {accept: stance == idle and stance == alert} #! never-true
scripts:
  reel: {event: hit, when: force > 10, steps: [{wait: 1s}]} #! never-true
  idle:
    steps:
      - {if: "random(1, 6) > 6", then: [{wait: 1s}]} #! never-true
      - {if: chance(0.5) and not chance(0.5), then: [{wait: 1s}]}
      - {if: "random(1, 6) < random(1, 6)", then: [{wait: 1s}]}
verbs:
  a: {when: mood > 150} #! never-true
  b: {when: mood > 100} #! never-true
  c: {when: x and not x} #! never-true
  d: {when: coins > 5 and coins < 3} #! never-true
  e: {when: coins > 5 and coins <= 5} #! never-true
  f: {when: tool == hoe and tool == rake} #! never-true
  g: {when: tool != hoe and tool != rake and tool != none} #! never-true
  h: {when: mood == sad and mood == glad} #! never-true
  i: {when: mood > glad} #! never-true
  j: {when: meals > 1 and meals < 2} #! never-true
  k: {when: clock in 22:00..06:00 and clock in 08:00..12:00} #! never-true
  l: {when: rival == tom and rival == player} #! never-true
  m: {when: mood / 100 > 1 or day < 1 or since(x) < 0s or distance(tom) < 0} #! never-true
  n: {when: coins < mood and coins > mood} #! never-true
  o: {when: (x or y) and not x and not y} #! never-true
  p: {when: hurt > 1 and not hurt} #! never-true
  q: {when: 1 > 2} #! never-true
  r: {when: mood >= 100}
  s: {when: coins > 1 and coins < 2}
  t: {when: coins >= 5 and coins <= 5}
  u: {when: clock in 22:00..06:00 and clock in 05:00..12:00}
  v: {when: false}
  w: {when: x and false}
  z: {when: rival == tom and rival == target and tom.x and not x}
