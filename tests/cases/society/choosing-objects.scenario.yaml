# A priority can read the owner, and a `use` can limit distance or change what it costs.
catalog: &catalog
  axes: {liking: {kind: relationship, range: [-10, 10]}}
  objects:
    stall: {tags: [shop], priority: liking(owner), run: [{wait: 1h}]}
    pump: {tags: [water], priority: 1, run: [{wait: 1h}]}
    spring: {tags: [water], priority: 10, run: [{wait: 1h}]}
  scripts:
    shop: {steps: [{use: shop}]}
    drink: {steps: [{use: water}]}
    stroll: {steps: [{use: water, distance_cost: 0.25}]}
    sip: {steps: [{use: water, within: 2, distance_cost: 0}]}
  characters: {buyer: {scripts: [shop, drink, stroll, sip]}}
cast: {ann: buyer, bob: buyer, cy: buyer}
steps:
  - place:
      unowned: {object: stall}
      near: {object: stall, at: [1, 0, 0], owner: miller}
      far: {object: stall, at: [6, 0, 0], owner: baker}
      pump1: {object: pump, at: [2, 0, 0]}
      spring1: {object: spring, at: [20, 0, 0]}
  - set: {ann.liking(baker): 6, bob.liking(baker): 4}
  - advance: 0s
  - save: start
  - reload: *catalog
  # Ann has 6 - 6 against 0 - 1, and Bob 4 - 6. With no owner the priority is unknown.
  - invoke: [bob.shop, ann.shop, cy.shop]
  - expect: {ann: {object: far}, bob: {object: near}, cy: {object: null}}
  - load: start
  - invoke: bob.shop
  - expect: {bob: {object: near}}
  - load: start
  # 10 - 20 is less than 1 - 2, but 10 - 5 is more than 1 - 0.5.
  - invoke: ann.drink
  - expect: {ann: {object: pump1}}
  - load: start
  - invoke: [ann.sip, bob.sip, cy.stroll]
  - expect: {ann: {object: pump1}, bob: {object: null}, cy: {object: spring1}}
