# `times` and `until` are tested before each round.
catalog:
  facts: {n: {type: integer}, m: {type: integer}, k: {type: integer}}
  scripts:
    s:
      steps:
        - {repeat: [{repeat: [{modify: {n: 1}}], times: 2}], times: 3}
        - {repeat: [{modify: {k: 1}}], times: 0}
        - {repeat: [{modify: {k: 1}}], until: n == 6}
        - {repeat: [{modify: {m: 1}}, {wait: 1m}], until: m >= 3}
  characters: {c: {scripts: [s]}}
cast: {a: c}
steps:
  - invoke: a.s
  - advance: 2m30s
  - expect: {a: {script: s, facts: {n: 6, k: 0, m: 3}}}
  - advance: 30s
  - expect: {a: {script: null, facts: {m: 3}}}
