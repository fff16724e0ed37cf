# A loop goes round while its condition holds, with `finally` after each round.
catalog:
  facts: {x: {type: bool}, rounds: {type: integer}}
  scripts: {chore: {when: x, loop: true, steps: [{wait: 1m}], finally: [{modify: {rounds: 1}}]}}
  characters: {c: {scripts: [chore]}}
cast: {a: c}
steps:
  - set: {a.x: true}
  - advance: 3m30s
  - set: {a.x: false}
  - expect: {a: {script: chore, facts: {rounds: 3}}}
  - advance: 1h
  - expect: {a: {script: null, facts: {rounds: 4}}}
