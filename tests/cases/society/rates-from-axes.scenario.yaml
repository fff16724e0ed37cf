# Each rate changes at the exact time, along a chain that runs against the catalog's order.
catalog:
  axes:
    hope: {kind: need, range: [0, 10], baseline: 10, rates: [{when: health <= 80, rate: -1}]}
    health: {kind: need, range: [0, 100], baseline: 100, rates: [{when: food <= 0, rate: -10}]}
    food: {kind: need, range: [0, 10], baseline: 10, rate: -5}
  characters: {lodger: {}}
cast: {ada: lodger}
steps:
  - advance: 3h
  - save: starving
  - advance: 3h
  - expect: &later {ada: {values: {health: 60, hope: 8}}}
  - load: starving
  - advance: 3h
  - expect: *later
  - set: {ada.food: 10}
  - advance: 3h
  - expect: {ada: {values: {health: 50, hope: 5}}}
