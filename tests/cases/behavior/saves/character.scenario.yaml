# Facts, states, adopted scripts, spent triggers, met goals and waits are saved; nothing is replayed.
catalog:
  facts: {rich: {type: bool}, keen: {type: bool, default: true}, firsts: {type: integer}}
  events: {bell: {}}
  cues: {entered: {}, noticed: {}, began: {}, met: {}}
  rules:
    notice: {when: rich, steps: [{cue: noticed}, {adopt: bank}]}
    debut: {event: bell, once: true, steps: [{modify: {firsts: 1}}]}
  machines: {m: {states: {poor: {exits: [{when: rich, to: wealthy}]}, wealthy: {on_enter: [{cue: entered}]}}}}
  scripts:
    farm: {role: job, when: keen, steps: [{wait: 9h}]}
    bank: {role: job, when: keen, steps: [{cue: began}, {wait: 10m}]}
    boast: {priority: 1, steps: [{cue: met}]}
  goals: {famous: {serves: {x: 1}, when: rich, script: boast}}
  characters: {c: {rules: [notice, debut], machines: [m], scripts: [farm], goals: [famous], values: {x: like}}}
cast: {a: c, b: c}
steps:
  - set: {a.rich: true}
  - send: a.bell
  - advance: 4m
  - save: {a: slot}
  - advance: 1h
  - load: {b: slot}
  - send: b.bell
  - advance: 5m59s
  - expect: {b: {script: bank, states: {m: wealthy}, cues: [], facts: {rich: true, firsts: 1}}}
  - advance: 1s
  - expect: {b: {script: null, cues: []}}
