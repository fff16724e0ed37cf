# A loop that has run away comes back when one of its own inputs changes, and only then.
catalog:
  facts: {tries: {type: integer}, ready: {type: bool}, other: {type: bool}}
  events: {hello: {}}
  actions: {doze: {}}
  scripts:
    work: {when: true, loop: true, steps: [{modify: {tries: 1}}, {if: ready, then: [{do: doze}]}]}
  characters: {worker: {scripts: [work]}}
cast: {w: worker}
steps:
  - set: {w.tries: 0, w.other: true}
  - send: w.hello
  - move: {w: [0, 0, 1]}
  - save: slot
  - load: slot
  - expect: {w: {why: {scripts: {work: runaway}}, facts: {tries: 0}}}
  - set: {w.ready: true}
  - expect: {w: {action: doze, facts: {tries: 1}}}
