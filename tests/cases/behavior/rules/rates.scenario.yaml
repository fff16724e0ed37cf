# The first rate whose condition holds applies; they read facts, machines and the clock.
catalog:
  facts: {asleep: {type: bool}}
  machines: {gait: {states: {walking: {exits: [{event: hurry, to: running}]}, running: {}}}}
  events: {hurry: {}}
  axes:
    tired:
      kind: need
      range: [0, 100]
      baseline: 50
      rate: 4
      rates: [{when: asleep, rate: -12}, {when: gait == running, rate: 10}, {when: clock in 02:00..03:00, rate: 0}]
  characters: {c: {machines: [gait]}}
cast: {a: c, b: c, plain: {}}
steps:
  - send: b.hurry
  - advance: 4h
  - expect: {a: {values: {tired: 62}}, b: {values: {tired: 90}}, plain: {values: {tired: 62}}}
  - set: {b.asleep: true, plain.asleep: true}
  - advance: 1h
  - expect: {b: {values: {tired: 78}}, plain: {values: {tired: 50}}}
  - set_rate: {b.tired: 1}
  - advance: 1h
  - clear_rate: b.tired
  - advance: 1h
  - expect: {b: {values: {tired: 67}}}
