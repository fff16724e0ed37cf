catalog:
  facts: {barks: integer, jumps: integer, scared: bool}
  events: {poked: {}}
  actions: {growl: {takes: 5s}}
  rules:
    bark: {event: poked, cooldown: 20s, steps: [{modify: {barks: 1}}]}
    jump: {when: scared, cooldown: 20s, steps: [{modify: {jumps: 1}}]}
  scripts:
    growl: {event: poked, cooldown: 30s, steps: [{do: growl}]}
  characters: {dog: {rules: [bark, jump], scripts: [growl]}}
cast: {rex: dog, fay: dog}
steps:
  - send: [rex.poked, rex.poked]
  - set: {rex.scared: true}
  - set: {rex.scared: false}
  - advance: 10s
  - save: resting
  - advance: 1h
  - load: resting
  - set: {rex.scared: true}
  - advance: 9s999ms
  - send: [rex.poked, fay.poked]
  - invoke: rex.growl
  - expect: {rex: {facts: {barks: 1}, why: {scripts: {growl: resting}}}, fay: {facts: {barks: 1}}}
  - advance: 1ms
  - send: rex.poked
  # A rule's rise is dropped like any other trigger.
  - expect: {rex: {facts: {barks: 2, jumps: 1}, script: null}}
  - advance: 10s
  - send: rex.poked
  - expect: {rex: {facts: {barks: 2}, script: growl}}
