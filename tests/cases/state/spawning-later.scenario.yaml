# With no stand-in, characters answer only in an `advance`, and an action ends only by `finish`.
catalog:
  axes: {trust: {kind: relationship, range: [0, 9]}}
  facts: {hungry: bool}
  actions: {eat: {takes: 1m}}
  scripts: {dine: {when: hungry, steps: [{do: eat}]}}
  characters: {guest: {scripts: [dine]}}
stand_in: false
steps:
  - advance: 1h
  - spawn: {ada: guest, crowd: {count: 2}}
  - set: {ada.hungry: true, crowd_2.trust(ada): 4}
  - expect: {ada: {action: null}}
  - advance: 1h
  - expect: {ada: {action: eat}}
  - finish: {ada: done}
  - forget_target: {crowd_2: ada}
  - advance: 0s
  - expect: {ada: {action: null}, crowd_2: {values: {trust(ada): 0}}}
  - {spawn: {ada: guest}, refused: duplicate_id}
  - remove: ada
  - spawn: {ada: {}}
  - expect: {ada: {facts: {hungry: false}}}
