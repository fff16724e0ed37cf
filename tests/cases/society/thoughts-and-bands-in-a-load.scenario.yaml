# A load exchanges a character's thoughts, and leaves its moods in the bands that they hold.
catalog:
  axes:
    mood: {kind: mood, range: [0, 100], baseline: 50, hysteresis: 0.2, bands: [{id: sad, range: [0, 30], text: is sad}, {id: ok, range: [30, 100], mention: never}]}
  thoughts: {grief: {adds: {mood: -40}, lasts: 40h, fades: true}, joy: {adds: {mood: 22}}}
cast: {ada: {}, bob: {}}
steps:
  - save: {ada: untroubled}
  - remember: [ada.grief, bob.joy]
  - set: {bob.mood: 10}
  - advance: 22h
  - save: {ada: a, bob: b}
  - load: {ada: a, bob: b}
  - expect: {ada: {values: {mood: 32}, bands: {mood: sad}}, bob: {values: {mood: 32}, bands: {mood: ok}}}
  - load: {ada: untroubled}
  - expect: {ada: {values: {mood: 50}, bands: {mood: ok}}}
