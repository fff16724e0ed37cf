# A world's fact that one character raises and a later one lowers is seen by one who was idle between them.
catalog:
  facts: {bell: {type: bool, scope: world}, heard: integer}
  rules:
    ring: {every: 1h, steps: [{set: {bell: true}}]}
    hear: {when: bell, steps: [{modify: {heard: 1}}]}
    damp: {every: 1h, steps: [{set: {bell: false}}]}
  characters: {ringer: {rules: [ring]}, idler: {rules: [hear]}, sexton: {rules: [damp]}}
cast: {a: ringer, b: idler, c: sexton}
steps:
  - advance: 3h
  - expect: b.heard == 3
