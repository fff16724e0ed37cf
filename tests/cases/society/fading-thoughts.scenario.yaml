# A fading thought takes a value across an edge at the exact time, also while the own value drifts the other way.
catalog:
  axes:
    mood:
      kind: mood
      range: [0, 100]
      baseline: 50
      rate: 20
      hysteresis: 0
      bands: [{id: low, range: [0, 30], text: is low}, {id: fine, range: [30, 100], mention: never}]
  facts: {dips: integer, sighs: integer}
  thoughts:
    grief: {adds: {mood: -40}, lasts: 4h, fades: true}
  rules:
    dip: {when: mood == low, steps: [{modify: {dips: 1}}]}
    sigh: {when: mood > 44, steps: [{modify: {sighs: 1}}]}
  characters: {widow: {rules: [dip, sigh]}}
cast: {ada: widow}
steps:
  - remember: ada.grief
  - expect: {ada: {values: {mood: 10}, facts: {dips: 1, sighs: 1}, prompt: "Right now: this character is low."}}
  - advance: 1h59m59s
  - expect: {ada: {bands: {mood: low}}}
  - advance: 1s
  - expect: {ada: {values: {mood: 30}, bands: {mood: fine}}}
  - advance: 2h
  - expect: {ada: {values: {mood: 50}, thoughts: {}, facts: {sighs: 2}}}
  # The own value falls by 20 an hour from 75 to 50, while the thought gives back 10 an hour.
  - set: {ada.mood: 75}
  - remember: ada.grief
  - expect: {ada: {values: {mood: 35}, facts: {dips: 1}}}
  - advance: 29m
  - save: slot
  - load: slot
  - expect: {ada: {facts: {dips: 1}}}
  - advance: 46m
  - expect: {ada: {values: {mood: 22.5}, facts: {dips: 2, sighs: 2}}}
  - advance: 2h8m59s
  - expect: {ada: {bands: {mood: fine}, facts: {dips: 2, sighs: 2}}}
  - advance: 2s
  - expect: {ada: {facts: {sighs: 3}}}
