# A newcomer that has had `exit` begin takes no step until it has played, whatever else happens.
catalog:
  facts: {armed: {type: bool, default: true}, ready: bool}
  events: {poke: {}}
  cues: {went_on: {}}
  objects: {stool: {tags: [seat], run: [{wait: 1h}], exit: [{wait: 1m}]}}
  scripts:
    rest: {steps: [{use: seat}]}
    watch: {priority: 1, steps: [{if: armed, then: [{until: ready}, {cue: went_on}]}]}
  characters: {c: {scripts: [rest, watch]}}
cast: {a: c}
steps:
  - place: {s: {object: stool}}
  - invoke: a.rest
  - invoke: a.watch
  - set: {a.ready: true}
  - send: a.poke
  - expect: {a: {cues: []}}
  - advance: 1m
  - expect: {a: {cues: [went_on]}}
