# A world's save brings back the clock, moods and whoever was removed, and resets what does not persist.
catalog:
  axes:
    hunger: {kind: need, range: [0, 100], rate: 10}
    cheer: {kind: mood, range: [0, 10], rate: 1}
    grudge: {kind: mood, range: [0, 10], persist: true}
    thirst: {kind: need, range: [0, 10], persist: false}
  traits:
    greedy: {axes: {hunger: {rate_scale: 2}}}
start: "06:00"
cast: {mara: {}, tom: {traits: [greedy], subject: Tom}}
steps:
  - advance: 1h
  - set: {mara.grudge: 4, mara.cheer: 5, mara.thirst: 2}
  - save: noon
  - remove: tom
  - set: {mara.cheer: 9, mara.grudge: 0, mara.thirst: 3}
  - advance: 2h
  - load: noon
  - expect: clock in 07:00..07:01
  - expect:
      mara: {values: {hunger: 10, cheer: 5, grudge: 4, thirst: 0}}
      tom: {values: {hunger: 20}}
  - advance: 1h
  - expect: {mara: {values: {cheer: 4}}, tom: {values: {hunger: 40}}}
  - load: never_saved
    refused: not_stored
  - load: {mara: noon}
    refused: damaged
  - load: {mara: "\uFEFF{ \"schemaVersion\" : 1 ,\r\n\t\"values\" : { \"hunger\" : 1e1 } }\r\n"}
  - expect: {mara: {values: {hunger: 10, grudge: 0}}}
  - load: {mara: {schemaVersion: 1, values: {hunger: .nan}}}
    refused: damaged
  - load: {mara: {schemaVersion: 2}}
    refused: newer
