# `when`, `until`, success, `again` and `event`.
catalog:
  facts: {want: {type: bool}, have: {type: bool}}
  events: {theft: {params: {thief: target}}}
  actions: {act: {}, chase: {params: {whom: target}}}
  scripts: {act: {steps: [{do: act}]}, chase: {params: {thief: target}, steps: [{do: {chase: {whom: thief}}}]}}
  goals:
    get: {serves: {x: 1}, when: want, until: have, script: act}
    one_off: {serves: {x: 1}, script: act}
    habit: {serves: {x: 1}, again: 2h, script: act}
    catch: {serves: {x: 1}, event: theft, script: chase}
  characters:
    c: {values: {x: like}}
    getter: {is: c, goals: [get]}
    one_off: {is: c, goals: [one_off]}
    habit: {is: c, goals: [habit]}
    catcher: {is: c, goals: [catch]}
cast: {a: getter, b: one_off, d: habit, e: catcher}
steps:
  - expect: {a: {goal: null}, b: {goal: one_off}, d: {goal: habit}, e: {goal: null}}
  - set: {a.want: true}
  - send: {e.theft: {thief: tom}}
  - expect: {a: {goal: get}, e: {goal: catch, args: {whom: tom}}}
  - finish: {a: done, b: done, d: done, e: done}
  - advance: 1h59m
  - expect: {a: {goal: get}, b: {goal: null}, d: {goal: null}, e: {goal: null}}
  - set: {a.have: true}
  - send: {e.theft: {thief: ann}}
  - advance: 1m
  - expect: {a: {goal: null, action: null}, b: {goal: null}, d: {goal: habit}, e: {args: {whom: ann}}}
