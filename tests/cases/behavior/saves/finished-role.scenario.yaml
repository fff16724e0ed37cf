# What a goal costs one who has finished a role is the same after a load.
catalog:
  actions: {act: {}}
  scripts: {lift: {steps: [{do: act}]}, nap: {steps: [{do: act}]}}
  goals:
    carry: {serves: {x: 2}, by: 07:00, takes: 1h, roles: {front: {script: lift}, back: {script: lift}}}
    rest: {serves: {x: 1}, takes: 1h, script: nap}
  characters: {porter: {values: {x: like}, goals: [carry, rest]}}
start: 06:00
cast: {a: porter, b: porter}
steps:
  - advance: 30m
  - finish: {a: done}
  - expect: {a: {why: {goals: {rest: {cost: 0}}}}, b: {why: {goals: {rest: {cost: 2}}}}}
  - save: slot
  - load: slot
  - expect: {a: {why: {goals: {rest: {cost: 0}}}}, b: {why: {goals: {rest: {cost: 2}}}}}
