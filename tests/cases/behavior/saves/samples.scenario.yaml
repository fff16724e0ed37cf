# A rule fires once for each time that its `when` turns true, wherever a save falls.
catalog:
  targets: {home: {}}
  axes: {hunger: {kind: need, range: [0, 100], rate: 60}}
  facts: {pangs: {type: integer}, trips: {type: integer}}
  rules:
    pang: {when: hunger * 2 > 25, sample: 10m, steps: [{modify: {pangs: 1}}]}
    away: {when: distance(home) > 50, steps: [{modify: {trips: 1}}]}
  characters: {c: {rules: [pang, away]}}
cast: {a: c}
steps:
  - move: {home: [100, 0, 0]}
  - advance: 15m
  - expect: a.pangs == 0 and a.trips == 1
  - save: between_samples
  - advance: 5m
  - expect: a.pangs == 1
  - save: fired

  # As in a new process, the game gives its positions only after the load.
  - move: {home: none}
  - load: between_samples
  - move: {home: [100, 0, 0]}
  - advance: {by: 5m, step: 7s}
  - expect: a.pangs == 1 and a.trips == 1
  - load: fired
  - advance: 1h
  - expect: a.pangs == 1 and a.trips == 1
