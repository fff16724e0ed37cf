# A budget is apart for each listener and direction, refills steadily, and outlasts saves and a rename.
catalog:
  axes:
    trust: {kind: relationship, range: [0, 20], baseline: 10, model_delta: 1.5, model_budget: 2/d}
    cheer: {kind: mood, range: [0, 1], model_delta: 3, model_budget: 3/h}
  characters: {mara: {verbs: [feel]}}
cast: {mara: mara}
steps:
  - save: {mara: fresh}
  - reply: &up {mara: '{"verb": "feel", "params": {"axis": "trust", "delta": 1.5, "reason": "praise"}}'}
  - reply: *up
  - reply: *up
  - {reply: *up, toward: tom}
  - expect: {mara: {values: {trust(player): 12, trust(tom): 11.5}}}
  - reply: {mara: '{"verb": "feel", "params": {"axis": "trust", "delta": -1, "reason": "a slight"}}'}
  - reply: *up
  - expect: mara.trust(player) == 11
  - advance: 6h
  - save: {mara: spent}
  - load: {mara: fresh}
  - reply: *up
  - expect: mara.trust(player) == 11.5
  - load: {mara: spent}
  - save: world
  - advance: 5d
  - reply: *up
  - reply: *up
  - expect: mara.trust(player) == 13
  - load: world
  - reply: *up
  - expect: mara.trust(player) == 11.5
  # What the range cuts off costs nothing.
  - reply: &joke {mara: '{"verb": "feel", "params": {"axis": "cheer", "delta": 3, "reason": "a joke"}}'}
  - set: {mara.cheer: 0}
  - reply: *joke
  - expect: mara.cheer == 1
  - advance: 6h
  - reload:
      axes: {faith: {kind: relationship, range: [0, 20], model_delta: 5, model_budget: 4/h, renamed_from: [trust]}}
      characters: {mara: {verbs: [feel]}}
  - advance: 15m
  - reply: {mara: '{"verb": "feel", "params": {"axis": "faith", "delta": 5, "reason": "praise"}}'}
  - expect: mara.faith(player) == 13.5
