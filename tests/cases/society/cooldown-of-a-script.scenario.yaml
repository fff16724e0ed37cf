# A script whose `when` has risen during its cooldown starts as that ends, if it still holds.
catalog:
  facts: {raining: bool, shelters: integer}
  actions: {shelter: {takes: 9h}}
  scripts:
    hide: {when: raining, while: raining, cooldown: 10m, steps: [{modify: {shelters: 1}}, {do: shelter}]}
    glance: {when: raining, cooldown: 10m, steps: [{modify: {shelters: 1}}]}
  characters: {walker: {scripts: [hide]}, idler: {scripts: [glance]}}
cast: {wet: walker, dry: walker, still: idler}
steps:
  - set: {wet.raining: true, dry.raining: true, still.raining: true}
  - advance: 1m
  - set: {wet.raining: false, dry.raining: false}
  - advance: 1m
  - set: {wet.raining: true, dry.raining: true}
  - advance: 1m
  - set: {dry.raining: false}
  - advance: 6m59s999ms
  - expect: {wet: {script: null, why: {scripts: {hide: resting}}}}
  - save: resting
  - advance: 1ms
  - expect: {wet: {script: hide, facts: {shelters: 2}}}
  - load: resting
  - expect: {wet: {script: null}}
  - advance: 5h
  - expect: {wet: {script: hide, facts: {shelters: 2}}, dry: {facts: {shelters: 1}}, still: {facts: {shelters: 1}}}
