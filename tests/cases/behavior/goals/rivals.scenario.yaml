# A rival needs a tenth more. A failed goal rests for a minute. A goal runs at its script's priority.
catalog:
  facts: {pull: {type: number}}
  actions: {act: {}}
  scripts:
    one: {priority: 5, steps: [{do: act}]}
    two: {priority: 5, steps: [{do: act}]}
    low: {priority: 4, steps: [{do: act}]}
    high: {priority: 6, steps: [{do: act}]}
  goals: {steady: {serves: {x: 1}, script: one}, rising: {serves: {x: pull}, script: two}}
  characters: {c: {values: {x: like}, goals: [steady, rising], scripts: [low, high]}}
cast: {a: c}
steps:
  - set: {a.pull: 1.09}
  - invoke: a.low
  - expect: {a: {goal: steady, script: one}}
  - invoke: a.high
  - expect: {a: {goal: null, script: high}}
  - finish: {a: done}
  - expect: {a: {goal: steady}}
  - set: {a.pull: 1.11}
  - expect: {a: {goal: rising}}
  - set: {a.pull: 2}
  - finish: {a: failed}
  - advance: 59s
  - expect: {a: {goal: steady, why: {goals: {rising: {standing: resting}}}}}
  - advance: 1s
  - expect: {a: {goal: rising}}
