# By event with a filter, on becoming true, by period, and once. Every matching rule runs.
catalog:
  axes: {nerves: {kind: mood, range: [0, 100]}, trust: {kind: relationship, range: [-9, 9]}}
  facts: {wet: {type: bool}, soakings: {type: integer}, ticks: {type: integer}, firsts: {type: integer}}
  events: {hit: {params: {source: target, force: number}}}
  rules:
    fright: {event: hit, when: force > 0.2, steps: [{modify: {nerves: force * 10}}]}
    resent: {event: hit, when: source != none, steps: [{modify: {trust(source): -2}, reason: was hit}]}
    soak: {when: wet, steps: [{modify: {soakings: 1}}]}
    tick: {every: 10m, steps: [{modify: {ticks: 1}}]}
    first_blood: {event: hit, once: true, steps: [{modify: {firsts: 1}}]}
  characters:
    c: {rules: [fright, resent, soak, tick, first_blood]}
    born_wet: {is: c, facts: {wet: true}}
cast: {a: c, b: born_wet}
steps:
  - expect: a.soakings == 0 and b.soakings == 1 and a.ticks == 0
  - send: {a.hit: {source: wolf, force: 0.1}}
  - send: {a.hit: {source: wolf, force: 2}}
  - send: a.hit
  - expect: {a: {values: {nerves: 20, trust(wolf): -4}, facts: {firsts: 1}}}
  - set: {a.wet: true, b.wet: true}
  - set: {a.wet: false}
  - set: {a.wet: true}
  - expect: a.soakings == 2 and b.soakings == 1
  - advance: 9m59s
  - expect: a.ticks == 0
  - advance: 20m1s
  - expect: a.ticks == 3
