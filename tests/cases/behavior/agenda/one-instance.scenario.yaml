# A trigger for a script that is on the agenda already is dropped.
catalog:
  events: {hit: {params: {source: target}}}
  actions: {fight: {params: {foe: target}}}
  scripts: {defend: {event: hit, patience: 1h, steps: [{do: {fight: {foe: source}}}]}}
  characters: {c: {scripts: [defend]}}
cast: {a: c}
steps:
  - send: {a.hit: {source: wolf}}
  - send: {a.hit: {source: bear}}
  - expect: {a: {args: {foe: wolf}}}
  - finish: {a: done}
  - expect: {a: {script: null}}
