# A load keeps a paused wait, a count of rounds, a patience, a rest until `again`, and a switch.
catalog:
  facts: {rounds: {type: integer}, naps: {type: integer}, keen: {type: bool}}
  scripts:
    count: {steps: [{repeat: [{wait: 10m}, {modify: {rounds: 1}}], times: 3}]}
    urgent: {priority: 2, steps: [{wait: 1h}]}
    polite: {priority: 1, patience: 2h, steps: [{wait: 1m}]}
    chore: {priority: 9, when: keen, steps: [{wait: 9h}]}
    nap: {priority: 5, steps: [{modify: {naps: 1}}]}
  goals: {rested: {serves: {x: 1}, again: 3h, script: nap}}
  characters: {c: {scripts: [count, urgent, polite, chore], goals: [rested], values: {x: like}}}
cast: {a: c}
steps:
  - disable: a.chore
  - invoke: a.count
  - advance: 14m
  - invoke: [a.urgent, a.polite]
  - advance: 30m
  - save: {a: slot}
  - advance: 1d
  - load: {a: slot}
  - set: {a.keen: true}
  - advance: 30m
  - expect: {a: {script: polite}}
  - advance: 6m59s
  - expect: a.rounds == 1
  - advance: 1s
  - expect: a.rounds == 2
  - advance: 1h38m
  - expect: {a: {script: null, facts: {rounds: 3, naps: 1}}}
  - advance: 1m
  - expect: a.naps == 2
