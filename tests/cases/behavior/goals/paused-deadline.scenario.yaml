# A goal that is paused stops counting down, and gives way when it would spoil a deadline.
catalog:
  actions: {act: {}}
  scripts: {feast: {steps: [{do: act}]}, run: {steps: [{do: act}]}}
  goals:
    feast: {serves: {x: 3}, takes: 1h, script: feast}
    coach: {serves: {x: 2}, by: 08:00, takes: 30m, script: run}
  characters: {c: {values: {x: like}, goals: [feast, coach]}}
start: 06:00
cast: {a: c}
steps:
  - advance: 10m
  - disable: a.feast
  - advance: 30m
  - expect: {a: {goal: null}}
  - advance: 1s
  - expect: {a: {goal: coach}}
