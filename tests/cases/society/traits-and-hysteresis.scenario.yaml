# A band lingers only on the way to the baseline, so a new baseline can let it go.
catalog:
  axes:
    anger:
      kind: mood
      range: [0, 20]
      hysteresis: 0.2
      bands: [{id: calm, range: [0, 10], mention: never}, {id: cross, range: [10, 20], text: is cross}]
  traits: {sour: {axes: {anger: {baseline_shift: 15}}}}
  characters: {cook: {}}
cast: {ada: cook}
steps:
  - set: {ada.anger: 12}
  - set: {ada.anger: 9}
  - expect: ada.anger == cross
  - gain: ada.sour
  - expect: ada.anger == calm and ada.anger == 9
  - expect: {ada: {crossings: 2}}
