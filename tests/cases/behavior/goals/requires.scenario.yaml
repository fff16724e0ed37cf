# A `requires` goal always runs first, whatever it is worth; an `after` goal only if it scores.
catalog:
  facts: {shod: {type: bool}, socked: {type: bool}, combed: {type: bool}}
  actions: {act: {takes: 1m}}
  scripts:
    socks: {steps: [{do: act}, {set: {socked: true}}]}
    shoes: {steps: [{do: act}, {set: {shod: true}}]}
    comb: {steps: [{do: act}, {set: {combed: true}}]}
    walk: {steps: [{do: act}]}
  goals:
    socked: {until: socked, script: socks}
    shod: {serves: {bother: 1}, until: shod, requires: [socked], script: shoes}
    combed: {serves: {looks: 1}, until: combed, script: comb}
    out: {serves: {air: 1}, requires: [shod], after: [combed], script: walk}
  characters:
    plain: {values: {air: need, bother: dislike}, goals: [out]}
    vain: {is: plain, values: {looks: like}}
    ready: {is: plain, facts: {shod: true}}
cast: {a: plain, b: vain, d: ready}
steps:
  - expect: {a: {goal: socked, why: {goals: {out: {standing: preparing}}}}, d: {goal: out}}
  - advance: 1m
  - expect: {a: {goal: shod}}
  - advance: 1m
  - expect: {a: {goal: out}, b: {goal: combed}}
  - advance: 1m
  - expect: {a: {goal: null}, b: {goal: out}}
