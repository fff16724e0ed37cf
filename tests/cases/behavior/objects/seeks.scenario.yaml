# `use: seeks` takes the tags of all the current states.
catalog:
  facts: {danger: {type: bool}}
  objects: {stool: {tags: [comfort], run: [{wait: 1h}]}, wall: {tags: [cover], run: [{wait: 1h}]}, well: {tags: [water], run: [{wait: 1h}]}}
  machines:
    stance: {states: {idle: {seeks: [comfort], exits: [{when: danger, to: combat}]}, combat: {seeks: [cover]}}}
    thirst: {states: {parched: {seeks: [water]}}}
  scripts: {settle: {steps: [{use: seeks}]}}
  characters: {c: {machines: [stance, thirst], scripts: [settle]}}
cast: {a: c, b: c, d: c}
steps:
  - place: {stool1: {object: stool, at: [2, 0, 0]}, wall1: {object: wall, at: [1, 0, 0]}, well1: {object: well, at: [3, 0, 0]}}
  - set: {d.danger: true}
  - invoke: [a.settle, b.settle, d.settle]
  - expect: {a: {object: stool1}, b: {object: well1}, d: {object: wall1}}
