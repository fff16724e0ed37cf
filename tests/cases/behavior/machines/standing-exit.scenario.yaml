# An exit from any state that still holds does not enter its own state again and again.
catalog:
  facts: {danger: {type: bool}, entries: {type: integer}}
  machines:
    m:
      exits: [{when: danger, to: [combat]}]
      states: {idle: {}, combat: {on_enter: [{modify: {entries: 1}}], exits: [{when: not danger, to: [idle]}]}}
  characters: {c: {machines: [m]}}
cast: {a: c}
steps:
  - set: {a.danger: true}
  - expect: a.m == combat and a.entries == 1
  - set: {a.danger: false}
  - expect: a.m == idle
