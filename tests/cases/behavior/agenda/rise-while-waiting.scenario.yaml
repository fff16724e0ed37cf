# A rise is not lost with an invocation that runs out of patience, nor to a rule that undoes its own cause.
catalog:
  facts: {busy: bool, thirsty: bool, lit: bool, drinks: integer, snuffs: integer}
  rules:
    snuff: {when: lit, steps: [{set: {lit: false}}, {modify: {snuffs: 1}}]}
    relight: {when: snuffs == 1, steps: [{set: {lit: true}}]}
  scripts:
    work: {priority: 1, when: busy, steps: [{wait: 1h}]}
    drink: {when: thirsty, patience: 1m, steps: [{wait: 1s}, {modify: {drinks: 1}}]}
  characters: {c: {rules: [snuff, relight], scripts: [work, drink]}}
cast: {a: c}
steps:
  - set: {a.busy: true}
  - invoke: a.drink
  - set: {a.thirsty: true, a.lit: true}
  - advance: 2h
  - expect: {a: {facts: {drinks: 1, snuffs: 2, lit: false}}}
