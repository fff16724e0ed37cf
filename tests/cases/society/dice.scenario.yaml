# By docs/instants.md, with seed 7,
# ann draws 0.7185, 0.2862, 0.6738, 0.0853, 0.6930, 0.8718, 0.4599, 0.0499,
# and bob 0.0099, 0.4094, 0.1181, 0.3019, 0.0278.
catalog:
  facts: {die: integer, share: number, wins: integer, side: {choice: [heavy, light]}, pal: target}
  events: {roll: {}, bet: {}, toss: {}, measure: {}, greet: {}}
  rules:
    roll: {event: roll, steps: [{set: {die: "random(1,6)"}}]}
    bet: {event: bet, when: chance(0.3), steps: [{modify: {wins: 1}}]}
    toss:
      event: toss
      steps:
        - pick:
            - {weight: 3, steps: [{set: {side: heavy}}]}
            - {weight: die - 6, steps: [{set: {side: none}}]}
            - [{set: {side: light}}]
    measure: {event: measure, steps: [{set: {share: "random(0.0, 10)"}}]}
    greet:
      event: greet
      steps:
        - first: [[{send: roll, to: pal}, {set: {wins: 50}}], [{set: {wins: 10}}]]
        - modify: {wins: 1}
  characters: {gambler: {rules: [roll, bet, toss, measure, greet]}}
seed: 7
cast: {ann: gambler, bob: gambler}
steps:
  - send: [ann.roll, bob.roll]
  - expect: ann.die == 5 and bob.die == 1
  - save: rolled
  - send: ann.roll
  - expect: ann.die == 2
  - load: rolled
  - send: [bob.roll, ann.roll]
  - expect: ann.die == 2 and bob.die == 3
  - send: [bob.roll, ann.roll]
  - expect: ann.die == 5 and bob.die == 1
  - send: [ann.bet, ann.bet]
  - expect: ann.wins == 1
  - send: [ann.toss, bob.toss]
  - expect: ann.side == heavy and bob.side == light
  - send: ann.measure
  - expect: {ann: {facts: {share: 0.499205}}}
  - send: bob.greet
  - expect: bob.wins == 11
