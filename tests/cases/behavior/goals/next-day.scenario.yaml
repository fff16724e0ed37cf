# `by` is the next such time after a goal opens, so a daily goal has a deadline each day.
catalog:
  facts: {done: {type: bool}, bored: {type: bool}}
  actions: {act: {}}
  rules: {reset: {when: clock in 22:00..23:00, steps: [{set: {done: false}}]}}
  scripts: {work: {steps: [{do: act}, {set: {done: true}}]}, play: {steps: [{do: act}]}}
  goals:
    work: {serves: {x: 2}, until: done, by: 08:00, takes: 1h, script: work}
    play: {serves: {x: 3}, when: bored, takes: 10h, script: play}
  characters: {c: {values: {x: like}, goals: [work, play], rules: [reset]}}
start: 06:00
cast: {a: c}
steps:
  - finish: {a: done}
  - advance: 16h
  - set: {a.bored: true}
  - expect: {a: {goal: work, why: {goals: {play: {cost: 2}}}}}
