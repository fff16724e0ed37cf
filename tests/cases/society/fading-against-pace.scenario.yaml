# A fade lifts the sum while the own value sinks. The slow band would turn the sum straight back, so it waits at the edge.
catalog:
  axes:
    mood:
      kind: mood
      range: [0, 100]
      baseline: 50
      rate: 10
      bands: [{id: low, range: [0, 50], mention: never, pace: 0.05}, {id: fine, range: [50, 100], mention: never}]
  facts: {crossings: integer}
  thoughts: {grief: {adds: {mood: -20}, lasts: 20h, fades: true}, fright: {adds: {mood: -20}, lasts: 10h, fades: true}}
  rules: {count: {when: mood == low, steps: [{modify: {crossings: 1}}]}}
  characters: {widow: {rules: [count]}}
cast: {ada: widow}
steps:
  - set: {ada.mood: 79}
  - remember: ada.grief
  - advance: 30m
  - expect: {ada: {values: {mood: 54.5}}}
  - advance: 9h30m
  - expect: {ada: {values: {mood: 50}, bands: {mood: fine}}}
  - forget: ada.grief
  - expect: {ada: {values: {mood: 60}, facts: {crossings: 0}}}
  # The other way round: the sum rises in the slow band, and the quick one would turn it back.
  - remember: ada.fright
  - set: {ada.mood: 69}
  - expect: {ada: {values: {mood: 49}, facts: {crossings: 1}}}
  - advance: 5h
  - expect: {ada: {values: {mood: 50}, bands: {mood: low}}}
  - advance: 16h
  - expect: {ada: {values: {mood: 50}, thoughts: {}, facts: {crossings: 1}}}
