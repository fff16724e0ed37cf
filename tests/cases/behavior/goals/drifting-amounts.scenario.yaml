# An amount that follows a drifting value is sampled.
catalog:
  axes: {hunger: {kind: need, range: [0, 100], rate: 1/m}}
  actions: {act: {}}
  scripts: {one: {steps: [{do: act}]}, two: {steps: [{do: act}]}}
  goals: {work: {serves: {x: 0.5}, script: one}, eat: {serves: {x: hunger / 100}, script: two}}
  characters: {c: {values: {x: like}, goals: [work, eat]}}
cast: {a: c}
steps:
  - advance: 54m
  - expect: {a: {goal: work}}
  - advance: 2m
  - expect: {a: {goal: eat}}
