# A trait can slow a value's rise and leave its fall alone.
catalog:
  facts: {asleep: bool}
  axes:
    fatigue: {kind: need, range: [0, 100], rate: 4, rates: [{when: asleep, rate: -8}]}
    cheer: {kind: mood, range: [0, 100], baseline: 50, rate: 2}
  traits:
    tireless: {axes: {fatigue: {rate_scale: {up: 0.5}}, cheer: {rate_scale: {up: 3, down: 0}}}}
    slow: {axes: {fatigue: {rate_scale: 0.5}}}
  characters: {miner: {traits: [tireless]}}
cast: {ada: miner, bob: {character: miner, traits: [slow]}}
steps:
  - set: {ada.cheer: 10, bob.cheer: 90}
  - advance: 5h
  - save: noon
  - load: noon
  - expect: {ada: {values: {fatigue: 10, cheer: 40}}, bob: {values: {fatigue: 5, cheer: 90}}}
  - set: {ada.asleep: true, bob.asleep: true}
  - advance: 1h
  - expect: {ada: {values: {fatigue: 2, cheer: 46}}, bob: {values: {fatigue: 1}}}
