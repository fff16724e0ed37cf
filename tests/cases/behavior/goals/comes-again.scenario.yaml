# A goal with only a `when` opens at each rise, unless it is `once`. Hunger passes 50 every 5 h 20 min.
catalog:
  axes: {hunger: {kind: need, range: [0, 100], rate: 10}}
  facts: {meals: integer}
  scripts: {eat: {steps: [{wait: 20m}, {set: {hunger: 0}}, {modify: {meals: 1}}]}}
  goals:
    fed: {when: hunger > 50, serves: {food: hunger / 100}, script: eat}
    feast: {when: hunger > 50, once: true, serves: {food: 1}, script: eat}
  characters:
    hand: {goals: [fed], values: {food: need}}
    guest: {goals: [feast], values: {food: need}}
cast: {ada: hand, gus: guest}
steps:
  - advance: 6h
  - save: slot
  - load: slot
  - advance: 18h
  - expect: {ada: {facts: {meals: 4}}, gus: {facts: {meals: 1}, why: {goals: {feast: {standing: spent}}}}}
