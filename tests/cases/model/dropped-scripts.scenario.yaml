# A verb whose script would be dropped is not on offer.
catalog:
  facts: {busy: bool, confessed: bool}
  actions: {kneel: {takes: 1m}}
  verbs: {confess: {script: own_up}, beg: {script: plead}}
  scripts:
    own_up: {once: true, steps: [{do: kneel}, {set: {confessed: true}}]}
    plead: {patience: 5m, steps: [{do: kneel}]}
    fight: {priority: 9, when: busy, while: busy, loop: true, steps: [{wait: 1h}]}
  characters: {butler: {verbs: [confess, beg], scripts: [fight]}}
cast: {hob: butler}
steps:
  - set: {hob.busy: true}
  - expect: {hob: {verbs: [beg]}}
  - reply: {hob: '{"say": "I did it.", "action": {"verb": "confess", "params": {}}}'}
    refused: verb_gated
  - set: {hob.busy: false}
  - disable: hob.plead
  - expect: {hob: {verbs: [confess]}}
  - reply: {hob: '{"say": "I did it.", "action": {"verb": "confess", "params": {}}}'}
  - expect: {hob: {verbs: []}}
  - advance: 2m
  - expect: {hob: {verbs: [], facts: {confessed: true}}}
