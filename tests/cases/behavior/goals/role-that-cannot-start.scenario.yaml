# A role whose `while` is false fails its goal, which rests and does not run away.
catalog:
  facts: {fit: bool, starts: integer}
  actions: {act: {}}
  scripts:
    lead: {steps: [{modify: {starts: 1}}, {do: act}]}
    follow: {while: fit, steps: [{do: act}]}
  goals: {carry: {serves: {x: 1}, roles: {front: {script: lead}, back: {script: follow}}}}
  characters: {porter: {values: {x: like}, goals: [carry]}}
cast: {a: porter, b: porter}
steps:
  - expect: {a: {facts: {starts: 1}, why: {goals: {carry: {standing: resting}}}}}
  - set: {b.fit: true}
  - advance: 1m
  - expect: {a: {goal: carry}, b: {goal: carry}}
