# A period first fires after one period, and `once` is for ever.
catalog:
  facts: {x: {type: bool}, rounds: {type: integer}, firsts: {type: integer}}
  scripts:
    patrol: {every: 1h, steps: [{modify: {rounds: 1}}, {wait: 10m}]}
    debut: {when: x, once: true, steps: [{modify: {firsts: 1}}]}
  characters: {c: {scripts: [patrol, debut]}}
cast: {a: c}
steps:
  - set: {a.x: true}
  - set: {a.x: false}
  - set: {a.x: true}
  - advance: 59m
  - expect: {a: {facts: {rounds: 0, firsts: 1}, why: {scripts: {debut: spent}}}}
  - advance: 2h1m
  - expect: {a: {script: patrol, facts: {rounds: 3}}}
