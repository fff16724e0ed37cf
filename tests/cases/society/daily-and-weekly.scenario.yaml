# Counters that a day or a week resets.
catalog:
  facts: {nights: integer, weeks: integer}
  rules:
    nightly: {when: clock == 24:00, steps: [{modify: {nights: 1}}]}
    weekly: {when: day % 7 == 0, steps: [{modify: {weeks: 1}}]}
  characters: {farmer: {rules: [nightly, weekly]}}
start: 06:00
cast: {ann: farmer}
steps:
  - advance: 14d
  - expect: ann.nights == 14 and ann.weeks == 2
