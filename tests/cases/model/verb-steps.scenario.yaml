# A verb's steps see its parameters and its listener, run beside its script, and wake all who read what they write.
catalog:
  facts:
    coins: integer
    password: text
    sold: {type: integer, scope: world}
    rich: bool
    envious: bool
    heard: bool
  thoughts: {owes: {lasts: 1d, stack: 5}, served: {}}
  actions: {pour: {takes: 1m}}
  verbs:
    sell:
      params: {price: {type: integer, range: [1, 9]}, guest: target, word: text}
      script: pour
      steps:
        - modify: {coins: price, sold: 1}
        - set: {password: word}
        - remember: {owes: target}
        - choose: {as: first, among: neighbor}
        - remember: {served: guest}
  scripts: {pour: {steps: [{do: pour}]}}
  rules:
    count: {when: coins >= 10, steps: [{set: {rich: true}}]}
    envy: {when: mara.coins >= 10, steps: [{set: {envious: true}}]}
    listen: {when: sold == 2, steps: [{set: {heard: true}}]}
  characters:
    mara: {verbs: [sell], rules: [count]}
    neighbor: {rules: [envy]}
    crier: {rules: [listen]}
cast: {mara: mara, tom: neighbor, pip: crier}
steps:
  - &sale
    reply: {mara: '{"verb": "sell", "params": {"price": 6, "guest": "tom", "word": "swordfish"}}'}
    targets: [tom]
  - expect: {mara: {action: pour, facts: {coins: 6, password: swordfish, rich: false}, thoughts: {owes(player): 1, served(tom): 1}}}
  # It is off while its script runs, and then its steps do not run either.
  - {<<: *sale, refused: verb_gated}
  - save: slot
  - load: slot
  - advance: 2m
  - *sale
  - expect: mara.coins == 12 and mara.owes(player) == 2 and mara.rich and tom.envious and pip.heard
