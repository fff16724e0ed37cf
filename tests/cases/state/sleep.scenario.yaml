# A replaced rate holds for one character until it is cleared, and traits still scale it.
catalog:
  clock: {scale: 60}
  axes:
    sleepiness: {kind: need, range: [0, 100], baseline: 80, rate: 4}
  traits:
    restless: {axes: {sleepiness: {rate_scale: 0.5}}}
cast: {mara: {}, tom: {traits: [restless]}, owl: {}}
steps:
  - set_rate: {mara.sleepiness: -12, tom.sleepiness: -0.2/s real}
  - advance: 2m real
  - expect:
      mara: {values: {sleepiness: 56}}
      tom: {values: {sleepiness: 68}}
      owl: {values: {sleepiness: 88}}
  - clear_rate: mara.sleepiness
  - advance: {by: 1h, step: 7s real}
  - expect: clock == 03:00
  - expect: {mara: {values: {sleepiness: 60}}, tom: {values: {sleepiness: 62}}}
