# A load changes neither who is free for a role, nor what a `while` that is now unknown last said.
catalog:
  facts: {busy: {type: bool}, heavy: {type: bool}, friend: {type: target}}
  actions: {lift: {}, chat: {}}
  scripts:
    sweep: {steps: [{atomic: [{wait: 1m}]}]}
    carry: {steps: [{do: lift}]}
    chat: {when: friend != none, while: distance(friend) < 3, steps: [{do: chat}]}
  goals:
    tidy: {when: busy, serves: {work: 1}, script: sweep}
    haul: {when: heavy, serves: {work: 2}, roles: {front: {script: carry}, back: {script: carry}}}
  characters: {porter: {values: {work: like}, goals: [tidy, haul]}, talker: {scripts: [chat]}}
cast: {a: porter, b: porter, t: talker}
steps:
  - move: {tom: [9, 0, 0]}
  - set: {a.busy: true, t.friend: tom}
  - set: {a.busy: false, a.heavy: true}
  - move: {tom: none}
  - save: world
  - load: world
  - set: {b.heavy: true}
  - expect: {a: {script: sweep}, b: {action: lift}, t: {script: null}}
  - move: {tom: [1, 0, 0]}
  - expect: {t: {action: chat}}
