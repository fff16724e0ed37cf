# `toward` is the target of gates and of `feel`; `targets` are whom a parameter may name.
catalog:
  axes:
    trust:
      kind: relationship
      range: [0, 10]
      model_delta: 3
      bands: [{id: wary, range: [0, 3], mention: never}, {id: warm, range: [3, 10], mention: never}]
  verbs:
    confide: {when: trust(target) >= warm}
    point_at: {params: {whom: target}}
  characters:
    kid: {verbs: [confide, point_at, feel]}
cast: {ann: kid}
steps:
  - save: {ann: before}
  - reply: {ann: '{"verb": "feel", "params": {"axis": "trust", "delta": 5, "reason": "a gift"}}'}
    toward: a stranger whose id is far longer than any that a world makes room for by default
  - expect: {ann: {verbs: [point_at, feel], values: {trust(player): 0}, crossings: 1}}
  - reply: {ann: '{"verb": "feel", "params": {"axis": "trust", "delta": 5, "reason": "a gift"}}'}
    toward: tom
  - expect: {ann: {verbs: [confide, point_at, feel], values: {trust(tom): 3}}}
    toward: tom
  - reply: {ann: '{"verb": "confide", "params": {}}'}
    toward: tom
  - reply: {ann: '{"verb": "confide", "params": {}}'}
    refused: verb_gated

  - reply: {ann: '{"verb": "point_at", "params": {"whom": "tom"}}'}
    refused: bad_params
  - reply: {ann: '{"verb": "point_at", "params": {"whom": "old \"Tom\""}}'}
    targets: [player, old "Tom"]

  - load: {ann: before}
  - expect: {ann: {verbs: [point_at, feel]}}
    toward: tom
