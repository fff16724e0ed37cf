# A goal that is given up takes its whole time again, so its deadline is lost and costs nothing.
catalog:
  facts: {bell: bool}
  actions: {act: {}}
  scripts: {one: {steps: [{do: act}]}, two: {steps: [{do: act}]}, three: {steps: [{do: act}]}}
  goals:
    coach: {serves: {x: 3}, by: 07:00, takes: 1h, script: one}
    snack: {serves: {x: 4}, when: bell, script: two}
    feast: {serves: {x: 6}, when: bell, takes: 1h, script: three}
  characters: {c: {values: {x: like}, goals: [coach, snack, feast]}}
start: 06:00
cast: {a: c}
steps:
  - advance: 30m
  - expect: {a: {goal: coach}}
  - set: {a.bell: true}
  - expect: {a: {goal: feast}}
