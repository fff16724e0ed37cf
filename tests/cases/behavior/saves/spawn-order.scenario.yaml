# Ties go by the order of spawning that was saved, whoever has been removed and brought back.
catalog:
  facts: {drawn: {type: integer, scope: world}, ticket: {type: integer}}
  rules: {draw: {every: 1m, steps: [{modify: {drawn: 1}}, {set: {ticket: drawn}}]}}
  characters: {c: {rules: [draw]}}
cast: {a: c, b: c, d: c}
steps:
  - save: all
  - remove: a
  - remove: b
  - save: only_d
  - load: all
  - save: in_other_slots
  - advance: 1m
  - expect: a.ticket == 1 and b.ticket == 2 and d.ticket == 3
  - load: only_d
  - advance: 1m
  - expect: d.ticket == 1
  - load: in_other_slots
  - advance: 1m
  - expect: a.ticket == 1 and b.ticket == 2 and d.ticket == 3
