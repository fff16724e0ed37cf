# A held thought follows each rule, a `set` does not count a thought twice, and a character can know something from the start.
catalog:
  axes: {friendship: {kind: relationship, range: [0, 2500]}}
  facts: {gifts: integer, giver: target}
  thoughts:
    had_enough: {while: gifts >= 2}
    envy: {adds: {friendship(target): -30}, lasts: 7d}
    misses: {text: "misses {target}"}
  events: {gift: {}}
  rules:
    accept:
      event: gift
      when: not had_enough
      steps: [{modify: {gifts: 1}}, {set: {friendship(player): "min(friendship(giver) + 20, 2000)"}}]
    begin: {when: true, once: true, steps: [{remember: {misses: player}}]}
  characters:
    farmer: {subject: Ada, rules: [accept, begin], thoughts: [had_enough]}
    bob: {subject: Bob}
cast: {ada: farmer, bob: bob}
steps:
  - expect: ada.misses(player)
  - forget: ada.misses
  - set: {ada.friendship(player): 500, ada.giver: player}
  - remember: {ada.envy: player, ada.misses: bob}
  - send: [ada.gift, ada.gift, ada.gift, ada.gift]
  - expect: ada.gifts == 2 and ada.friendship(player) == 510
  - remove: bob
  - advance: 8d
  - expect: {ada: {values: {friendship(player): 540}, prompt: "Right now: Ada misses Bob."}}
