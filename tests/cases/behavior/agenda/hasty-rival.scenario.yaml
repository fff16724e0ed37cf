# A script whose step has just ended runs its instant steps before a rival is considered.
catalog:
  facts: {paid: {type: bool}}
  scripts:
    work: {steps: [{wait: 1h}, {set: {paid: true}}, {wait: 1h}]}
    lunch: {priority: 1, when: clock >= 01:00, steps: [{wait: 1h}]}
  characters: {c: {scripts: [work, lunch]}}
cast: {a: c}
steps:
  - invoke: a.work
  - advance: 1h
  - expect: {a: {script: lunch, facts: {paid: true}}}
