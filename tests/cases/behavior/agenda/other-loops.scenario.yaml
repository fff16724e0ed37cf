# `when: true` always holds. An invoked loop goes round until its `while` ends it.
catalog:
  facts: {ok: {type: bool, default: true}, rounds: {type: integer}}
  scripts:
    idle: {priority: -1, when: true, loop: true, steps: [{wait: 1m}]}
    pace: {loop: true, while: ok, params: {by: integer}, steps: [{modify: {rounds: by}}, {wait: 1m}]}
  characters: {c: {scripts: [idle, pace]}}
cast: {a: c}
steps:
  - expect: {a: {script: idle}}
  - invoke: {a.pace: {by: 2}}
  - advance: 2m30s
  - set: {a.ok: false}
  - advance: 1h
  - expect: {a: {script: idle, facts: {rounds: 6}}}
