# Roles go in order to the earliest-spawned who rank the goal best. It starts when all are filled,
# and ends for all when one fails or drops out.
catalog:
  facts: {call: {type: bool}, lazy: {type: bool}}
  actions: {lift: {params: {with: target}}, act: {}}
  scripts:
    front: {params: {back: target}, steps: [{do: {lift: {with: back}}}]}
    back: {params: {front: target}, steps: [{do: {lift: {with: front}}}]}
    doze: {steps: [{do: act}]}
    flee: {priority: 9, steps: [{do: act}]}
  goals:
    carry: {serves: {x: 1}, when: call, roles: {front: {script: front}, back: {script: back, who: strong}}}
    doze: {serves: {x: 2}, when: lazy, script: doze}
  characters:
    c: {values: {x: like}, goals: [carry, doze], scripts: [flee]}
    strong: {is: c}
cast: {idler: c, a: c, b: c, ox: strong}
steps:
  - set: {idler.lazy: true, idler.call: true, a.call: true, b.call: true}
  - expect: {a: {goal: null}, b: {goal: null}}
  - set: {ox.call: true}
  - expect: {idler: {goal: doze}, a: {goal: carry, args: {with: ox}}, b: {goal: null}, ox: {args: {with: a}}}
  - set: {b.call: false}
  - finish: {a: failed}
  - expect: {a: {action: null}, ox: {action: null}}
  - advance: 1m
  - expect: {a: {goal: carry}, ox: {goal: carry}}
  - invoke: ox.flee
  - expect: {a: {action: null}, ox: {script: flee}}
  - finish: {ox: done}
  - advance: 1m
  - expect: {a: {goal: carry}}
  - remove: ox
  - expect: {a: {action: null}}
