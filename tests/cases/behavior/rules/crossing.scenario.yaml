# The built-in event binds `axis`, `band` and `target`.
catalog:
  axes:
    hunger: {kind: need, range: [0, 10], rate: 1, bands: [{id: fed, range: [0, 5], mention: never}, {id: hungry, range: [5, 10], text: eats}]}
    trust: {kind: relationship, range: [0, 10], bands: [{id: wary, range: [0, 5], mention: never}, {id: warm, range: [5, 10], text: smiles}]}
  facts: {friend: {type: target}, pangs: {type: integer}}
  rules:
    pang: {event: crossing, when: axis == hunger and band == hungry, steps: [{modify: {pangs: 1}}]}
    befriend: {event: crossing, when: band == warm, steps: [{set: {friend: target}}]}
  characters: {c: {rules: [pang, befriend]}}
cast: {a: c}
steps:
  - modify: {a.trust(tom): 6}
  - expect: {a: {facts: {friend: tom, pangs: 0}}}
  - advance: 5h
  - expect: {a: {facts: {pangs: 1}}}
