# A save from before there was behavior leaves a character in its start state, going about its day.
catalog:
  facts: {x: {type: bool}}
  actions: {act: {}}
  machines: {m: {states: {one: {exits: [{when: x, to: two}]}, two: {}}}}
  scripts: {work: {when: clock < 12:00, loop: true, steps: [{do: act}]}}
  characters: {c: {scripts: [work], machines: [m]}}
cast: {a: c}
steps:
  - set: {a.x: true}
  - load: {a: {schemaVersion: 1, values: {}}}
  - expect: {a: {states: {m: one}, script: work, action: act}}
