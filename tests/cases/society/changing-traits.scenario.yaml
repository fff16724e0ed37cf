# Values stay where they are as traits come and go, and saves hold the changes by name.
catalog:
  axes:
    fear: {kind: mood, range: [0, 20], rate: 1}
    trust: {kind: relationship, range: [0, 20]}
  traits:
    shy: {axes: {fear: {baseline_shift: 6}, trust: {baseline_shift: 3}}}
    brave: {}
    tall: {}
  facts: {blushes: integer}
  rules: {blush: {when: has(shy), steps: [{modify: {blushes: 1}}, {lose: brave}]}}
  characters: {page: {traits: [brave], rules: [blush]}}
cast: {ada: {character: page, traits: [tall]}}
steps:
  - set: {ada.trust(cook): 1}
  - save: {ada: before}
  - gain: [ada.shy, ada.shy]
  - lose: ada.tall
  - expect: {ada: {values: {fear: 0, trust(cook): 1}, facts: {blushes: 1}}}
  - expect: ada.trust(stranger) == 3
  - expect: &changed ada.has(shy) and not ada.has(brave) and not ada.has(tall)
  - advance: 2h
  - save: world
  - save: {ada: after}
  - load: {ada: before}
  - expect: not ada.has(shy) and ada.has(brave) and ada.has(tall)
  - advance: 1h
  - expect: {ada: {values: {fear: 1}}}
  - load: {ada: after}
  - expect: *changed
  - load: world
  - advance: 10h
  - expect: *changed
  - expect: {ada: {values: {fear: 6}, facts: {blushes: 1}}}
  - gain: ada.bold
    refused: unknown_trait
  - reload: {traits: {timid: {renamed_from: [shy]}, tall: {}}, characters: {page: {}}}
  - expect: ada.has(timid) and not ada.has(tall)
  - reload: {traits: {timid: {}, tall: {}, brave: {}}, characters: {page: {traits: [brave]}}}
  - expect: ada.has(timid) and not ada.has(brave)
