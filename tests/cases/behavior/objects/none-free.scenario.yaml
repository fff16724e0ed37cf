# A loop that has run away comes back when one of its own inputs changes, and only then.
catalog:
  facts: {tries: {type: integer}, ready: {type: bool}, other: {type: bool}}
  events: {hello: {}}
  actions: {doze: {}}
  objects: {stool: {tags: [seat], run: [{do: doze}]}}
  scripts:
    rest: {when: true, loop: true, steps: [{modify: {tries: 1}}, {use: seat}]}
    work: {when: day == 1, loop: true, steps: [{if: ready, then: [{do: doze}]}]}
  characters: {idler: {scripts: [rest]}, worker: {scripts: [work]}}
cast: {a: idler, b: idler, w: worker}
steps:
  - set: {a.tries: 0, a.other: true}
  - send: a.hello
  - move: {a: [0, 0, 1]}
  - expect: {a: {why: {scripts: {rest: runaway}}, facts: {tries: 0}}}
  - place: {s: {object: stool}}
  - expect: {a: {object: s}, b: {why: {scripts: {rest: runaway}}}}
  - advance: 1m
  - remove: a
  - expect: {b: {object: s}}
  - set: {w.ready: true}
  - expect: {w: {action: doze}}
