# A saved action goes on with its arguments, for what is left of it. A load frees the claim that it replaces.
catalog:
  events: {hit: {params: {source: target}}}
  actions: {fight: {params: {foe: target}, takes: 2m}, doze: {}}
  cues: {began: {}}
  objects: {stool: {tags: [seat], run: [{do: doze}]}}
  scripts:
    rest: {steps: [{cue: began}, {use: seat}]}
    defend: {priority: 1, event: hit, steps: [{do: {fight: {foe: source}}}]}
  characters: {c: {scripts: [rest, defend]}}
cast: {a: c, b: c}
steps:
  - place: {s: {object: stool}}
  - save: {a: idle}
  - invoke: a.rest
  - send: {a.hit: {source: wolf}}
  - advance: 1m
  - save: {a: fighting}
  - load: {a: fighting}
  - advance: 59s
  - expect: {a: {action: fight, args: {foe: wolf}, why: {scripts: {rest: paused}}}}
  - advance: 1s
  - expect: {a: {object: s, cues: [began]}}
  - load: {a: idle}
  - invoke: b.rest
  - expect: {a: {script: null, action: null}, b: {object: s}}
