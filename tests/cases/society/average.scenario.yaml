# By docs/instants.md, with seed 7, ann's first moments are at 5060.767 and 6823.555 seconds. She
# sleeps through the second, and the period that starts as she wakes takes 647.130 seconds.
catalog:
  facts: {sneezes: integer, asleep: bool}
  rules:
    sneeze: {average: 1h, when: not asleep, steps: [{modify: {sneezes: 1}}]}
  characters: {farmer: {rules: [sneeze]}}
seed: 7
cast: {ann: farmer}
steps:
  - save: start
  - advance: 5060s767ms
  - expect: ann.sneezes == 0
  - advance: 1ms
  - expect: ann.sneezes == 1
  - load: start
  - advance: {by: 5060s767ms, step: 7s}
  - expect: ann.sneezes == 0
  - advance: 1ms
  - expect: ann.sneezes == 1
  - set: {ann.asleep: true}
  - advance: 1h
  - save: asleep
  - load: asleep
  - set: {ann.asleep: false}
  - advance: 647s130ms
  - expect: ann.sneezes == 1
  - advance: 1ms
  - expect: ann.sneezes == 2
  # 10,000 more are due, give or take 100.
  - advance: 10000h
  - expect: abs(ann.sneezes - 10002) < 400
