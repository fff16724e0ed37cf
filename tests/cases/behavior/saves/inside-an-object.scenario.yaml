# A meal costs 3 coins on sitting down. No load or reload during it charges again or makes it longer.
catalog: &inn
  facts: {coins: {type: integer, default: 10}}
  actions: {sit: {takes: 1m}, eat: {takes: 10m}}
  objects: {table: {tags: [food], enter: [{modify: {coins: -3}}, {do: sit}], run: [{do: eat}]}}
  scripts: {dine: {steps: [{use: food}]}}
  characters: {guest: {scripts: [dine]}}
cast: {ann: guest, bob: guest}
steps:
  - place: {corner: {object: table, at: [1, 0, 0]}}
  - invoke: ann.dine
  - advance: 30s
  - save: slot
  - load: slot
  - advance: 3m
  - save: {ann: own}
  - load: {ann: own}
  - advance: 3m
  - reload: *inn
  - invoke: bob.dine
  - advance: 4m30s
  - expect: {ann: {facts: {coins: 7}, action: eat, object: corner}, bob: {script: null}}
  - advance: 1s
  - expect: {ann: {facts: {coins: 7}, script: null}}
