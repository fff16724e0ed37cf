# A loop that finds no object waits for one, and repeats nothing.
catalog:
  facts: {tries: {type: integer}, other: {type: bool}}
  events: {hello: {}}
  actions: {doze: {}}
  objects: {stool: {tags: [seat], run: [{do: doze}]}}
  scripts:
    rest: {when: true, loop: true, steps: [{modify: {tries: 1}}, {use: seat}]}
  characters: {idler: {scripts: [rest]}}
cast: {a: idler, b: idler}
steps:
  - set: {a.other: true}
  - send: a.hello
  - move: {a: [0, 0, 1]}
  - expect: {a: {why: {scripts: {rest: no_object}}, facts: {tries: 1}}}
  - place: {s: {object: stool}}
  - expect: {a: {object: s}, b: {why: {scripts: {rest: no_object}}}}
  - advance: 1m
  - remove: a
  - expect: {b: {object: s, facts: {tries: 1}}}
