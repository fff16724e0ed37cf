# A load is no change to what a runaway reads. Ann's rate depends on her state, which is loaded after
# her values, and her hunger is at rest, so that no drift tells of the rate.
catalog:
  targets: {ann: {}}
  facts: {cooks: bool, rounds: integer}
  axes:
    hunger: {kind: need, range: [0, 10], baseline: 10, rate: 1, rates: [{when: meal == ready, rate: 0}]}
  machines:
    meal: {start: raw, states: {raw: {exits: [{when: cooks, to: ready}]}, ready: {}}}
  scripts:
    fret: {when: ann.hunger > 5, loop: true, steps: [{modify: {rounds: 1}}]}
  characters: {eater: {machines: [meal]}, worrier: {axes: [], scripts: [fret]}}
cast: {ann: eater, cy: worrier}
steps:
  - set: {ann.cooks: true}
  - advance: 1m
  - set: {cy.rounds: 0}
  - advance: 1m
  - expect: {cy: {why: {scripts: {fret: runaway}}, facts: {rounds: 0}}}
  - save: world
  - load: world
  - advance: 1m
  - expect: {cy: {why: {scripts: {fret: runaway}}, facts: {rounds: 0}}}
