# A goal costs the worth of each other whose deadline it would spoil. A missed one stays open.
catalog:
  facts: {up: {type: bool}}
  actions: {feast: {takes: 1h}, run: {takes: 30m}}
  scripts: {feast: {steps: [{do: feast}]}, run: {steps: [{do: run}]}}
  goals:
    feast: {serves: {x: 3}, when: up, takes: 1h, script: feast}
    coach: {serves: {x: 2}, by: 08:00, when: up or clock < 09:00, takes: 30m, script: run}
  characters: {c: {values: {x: like}, goals: [feast, coach]}}
start: 06:00
cast: {early: c, tight: c, late: c}
steps:
  - disable: [tight.run, late.run]
  - set: {early.up: true}
  - expect: {early: {goal: feast}}

  # What remains of `takes` counts, so the feast is not given up halfway.
  - advance: 50m
  - expect: {early: {goal: feast, why: {goals: {feast: {cost: 0}}}}}
  - set: {tight.up: true}
  - enable: tight.run
  - expect: {tight: {goal: coach, why: {goals: {feast: {worth: 3, cost: 2}}}}}

  - advance: 41m
  - set: {late.up: true}
  - enable: late.run
  - expect: {late: {goal: feast}}
  - advance: 1h
  - expect: {late: {goal: coach}}
