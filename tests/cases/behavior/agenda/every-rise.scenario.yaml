# A trigger fires at every rise, however its script last ended.
catalog:
  facts:
    raining: {type: bool, scope: world}
    starts: integer
  actions: {shelter: {}, run: {takes: 1m}, stand: {takes: 90m}}
  objects: {hut: {tags: [roof], slots: 9, run: [{do: shelter}], exit: [{do: stand}]}}
  scripts:
    count: {steps: [{modify: {starts: 1}}]}
    by_while: {when: raining, while: raining, steps: [{call: count}, {do: shelter}]}
    by_timeout: {when: raining, steps: [{call: count}, {do: shelter, timeout: 5m}]}
    by_rival: {when: raining, resume: never, steps: [{call: count}, {do: shelter}]}
    by_exit: {when: raining, while: raining, steps: [{call: count}, {use: roof}]}
    by_atomic: {when: raining, while: raining, steps: [{call: count}, {atomic: [{wait: 150m}]}]}
    flee: {priority: 9, when: not raining, steps: [{do: run}]}
  characters:
    a: {scripts: [by_while]}
    b: {scripts: [by_timeout]}
    c: {scripts: [by_rival, flee]}
    d: {scripts: [by_exit]}
    e: {scripts: [by_atomic]}
cast: {a: a, b: b, c: c, d: d, e: e}
steps:
  - place: {barn: {object: hut}}
  - set: {raining: true}
  - advance: 1h
  - set: {raining: false}
  - advance: 1h
  - set: {raining: true}
  - advance: 1h
  - expect: a.starts == 2 and b.starts == 2 and c.starts == 2 and d.starts == 2 and e.starts == 2
  - set: {raining: false}
  - advance: 3h
  - set: {raining: true}
  - expect: a.starts == 3 and b.starts == 3 and c.starts == 3 and d.starts == 3 and e.starts == 3
