# A script that finds no object gives way, and goes on at its `use` when one is free, opens or is no longer passed over.
catalog:
  axes: {hunger: {kind: need, range: [0, 100], baseline: 80}}
  facts: {coins: {type: integer, default: 10}, meals: integer}
  actions: {sweep: {takes: 1m}}
  objects:
    table: {tags: [food], when: clock in 08:00..20:00, timeout: 1m, run: [{wait: 20m}]}
    cart: {tags: [snack], run: [{wait: 1m}]}
  scripts:
    chores: {when: 'true', loop: true, steps: [{do: sweep}]}
    eat:
      priority: 1
      when: hunger > 70
      steps: [{modify: {coins: -1}}, {use: food}, {set: {hunger: 0}}, {modify: {meals: 1}}]
    hurry: {when: hunger > 70, steps: [{use: food, timeout: 10m}]}
    nibble: {when: hunger > 70, steps: [{first: [[{use: snack}], [{use: food}]]}, {set: {hunger: 0}}]}
  characters:
    hand: {scripts: [chores, eat]}
    hasty: {scripts: [hurry]}
    easy: {scripts: [nibble]}
start: 07:00
cast: {ada: hand, bob: hand, cy: hand, hal: hasty, eve: easy}
steps:
  - place: {corner: {object: table}}
  - expect: {ada: {script: chores, why: {scripts: {eat: no_object}}}, hal: {why: {scripts: {hurry: no_object}}}}
  - advance: 10m
  - expect: {hal: {why: {scripts: {hurry: idle}}}}
  - place: {stall: {object: cart}}
  - set: {cy.hunger: 0}
  - expect: {eve: {object: stall}, cy: {why: {scripts: {eat: idle}}}}
  - save: slot
  - load: slot
  - advance: 50m
  - expect: {ada: {object: corner}, bob: {script: chores}}
  - advance: 20m
  - expect: {bob: {object: corner}}
  - advance: 20m
  - expect: {ada: {facts: {meals: 1, coins: 9}}, bob: {facts: {meals: 1, coins: 9}}}
  - remove: corner
  - place: {walled: {object: table, unreachable: true}}
  - set: {ada.hunger: 80}
  - advance: 1m
  - remove: walled
  - place: {walled: {object: table}}
  - advance: 9m
  - expect: {ada: {script: chores, why: {scripts: {eat: no_object}}}}
  - advance: 21m
  - expect: {ada: {facts: {meals: 2, coins: 8}}}
