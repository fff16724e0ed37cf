# Facts are saved by name, with how long ago each was last true.
catalog:
  facts:
    raining: {type: bool, scope: world}
    awake: {type: bool, default: true}
    fuel: {type: number}
cast: {mara: {}}
steps:
  - set: {raining: true, mara.awake: false, mara.fuel: 4}
  - set: {raining: false}
  - advance: 1h
  - save: {mara: hers}
  - save: all
  - set: {raining: true, mara.awake: true, mara.fuel: 0}
  - advance: 1d

  - load: {mara: hers}
  - expect: raining and mara.fuel == 4 and since(mara.awake) == 1h
  - load: {mara: {schemaVersion: 1, values: {}}}
  - expect: mara.awake and mara.fuel == 0
  - load: all
  - expect: since(raining) == 1h and since(mara.awake) == 1h

  - reload: {facts: {fuel: {type: number, range: [0, 3]}}}
  - expect: {mara: {facts: {fuel: 3}, save: {facts: {awake: false}}}}
  - reload: {facts: {awake: {type: bool}, raining: {type: bool, scope: world}}}
  - expect: since(raining) == 1h and since(mara.awake) == 1h
