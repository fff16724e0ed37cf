# What holds back scripts, rules, states, goals and verbs.
catalog:
  axes: {heat: {kind: need, range: [0, 100], rate: 60}}
  facts: {meals: integer, awake: bool, safe: bool}
  events: {hit: {params: {force: number, source: target}}}
  scripts:
    eat: {when: meals >= 1, while: awake or safe, steps: [{wait: 1h}]}
    reel: {event: hit, when: force > 3 and source != none and not safe, while: force < 9, steps: [{wait: 1h}]}
    pant: {when: heat * heat > 100, sample: 1h, steps: [{wait: 1s}]}
    snack: {while: meals > 5, steps: [{wait: 1m}]}
    doze: {when: safe and meals > 9, while: awake and meals>9, steps: [{wait: 1m}]}
    stroll: {steps: [{wait: 1h}]}
  rules: {fidget: {every: 1d, when: chance(0.5), steps: [{set: {safe: false}}]}}
  machines:
    stance:
      states:
        idle: {exits: [{when: meals > 7, to: [alert]}, {event: hit, when: force > 5, to: [alert]}]}
        alert: {accept: awake}
  goals: {walk: {when: safe, serves: {fun: 1}, script: stroll}}
  verbs: {eat: {when: awake}, nibble: {script: snack}}
  characters:
    ada: {scripts: [eat, reel, pant, snack, doze], rules: [fidget], machines: [stance], goals: [walk], verbs: [eat, nibble], values: {fun: like}}
cast: {ada: ada}
steps:
  - advance: 30m
  - expect:
      ada:
        why:
          because:
            eat: "script: meals >= 1 (meals is 0) and (awake (awake is false) or safe (safe is false)); verb: awake (awake is false)"
            reel: force > 3 (force is unknown until hit comes) and source != none (source is unknown until hit comes)
            pant: heat * heat > 100 (heat is 30, true from its next sample)
            doze: safe (safe is false) and meals > 9 (meals is 0) and awake (awake is false)
            fidget: chance(0.5) (left to chance)
            stance.alert: (meals > 7 (meals is 0) or force > 5 (force is unknown until hit comes)) and awake (awake is false)
            walk: safe (safe is false)
            nibble: meals > 5 (meals is 0)
  - send: {ada.hit: {force: 4, source: player}}
  - expect: {ada: {script: reel, why: {because: {reel: null}}}}
  - set: {ada.meals: 8, ada.safe: true}
  - expect: {ada: {why: {because: {eat: awake (awake is false), stance.alert: awake (awake is false), walk: null, nibble: null}}}}
