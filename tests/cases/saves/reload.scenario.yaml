# A reload carries state over by name, keeps what it drops, and raises no crossing.
catalog: &first
  axes:
    fatigue: {kind: need, range: [0, 100], rate: 10}
    cheer:
      kind: mood
      range: [0, 10]
      bands: [{id: flat, range: [0, 5], mention: never}, {id: merry, range: [5, 10], text: hums}]
    awe: {kind: relationship, range: [0, 10]}
cast: {mara: {subject: Mara}}
steps:
  - set: {mara.fatigue: 80, mara.cheer: 6, mara.awe(tom): 4}
  - set: {mara.cheer: 4.8}
  - set_rate: {mara.fatigue: -5}
  - reload:
      axes:
        cheer:
          kind: mood
          range: [0, 10]
          bands: [{id: flat, range: [0, 5], mention: never}, {id: merry, range: [5, 10], text: sings}]
        sleepiness:
          kind: need
          range: [0, 50]
          renamed_from: [fatigue]
          bands: [{id: tired, range: [0, 50], mention: never}]
  - expect: mara.sleepiness == tired and mara.cheer == merry
  - advance: 1h
  - expect:
      mara:
        values: {sleepiness: 45, cheer: 4.8}
        prompt: "Right now: Mara sings."
        crossings: 1
        save: {values: {sleepiness: 45, awe/tom: 4}}
  - reload: {axes: {cheer: {kind: mood}}}
    refused: true
  - expect: {mara: {prompt: "Right now: Mara sings."}}
  - reload: *first
  - expect: {mara: {values: {awe(tom): 4, fatigue: 0}, save: {values: {sleepiness: 45}}}}
