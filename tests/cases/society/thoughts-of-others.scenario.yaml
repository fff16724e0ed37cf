# A thought is held by another's drift, and another's thoughts wake a reader as they come, fade and end.
catalog:
  axes:
    hunger: {kind: need, range: [0, 100], rate: 10}
    cheer: {kind: mood, range: [0, 100], baseline: 50}
    liking: {kind: relationship, range: [-50, 50]}
  facts: {sorry: integer, relieved: integer, thawed: integer}
  thoughts:
    worried: {while: wife.hunger >= 60, adds: {cheer: -10, liking(wife): 2}}
    insulted: {adds: {liking(target): -20}, lasts: 4h, fades: true}
  rules:
    regret: {when: wife.insulted(self), steps: [{modify: {sorry: 1}}]}
    relax: {when: sorry > 0 and wife.insulted == 0, steps: [{modify: {relieved: 1}}]}
    thaw: {when: sorry > 0 and wife.liking(self) >= 0, steps: [{modify: {thawed: 1}}]}
  characters:
    tobin: {thoughts: [worried], rules: [regret, relax, thaw], starts: {liking(wife): 10}}
    wife: {starts: {hunger: 30, liking(tobin): 5}}
cast: {tobin: tobin, wife: wife}
steps:
  - remember: {wife.insulted: tobin}
  - advance: 1h
  - save: slot
  - load: slot
  - advance: 1h59m59s
  - expect: {tobin: {values: {cheer: 50}, facts: {sorry: 1, thawed: 0}}}
  - advance: 1s
  - expect: {tobin: {values: {cheer: 40, liking(wife): 12}, facts: {thawed: 1, relieved: 0}}}
  - advance: 1h
  - expect: tobin.relieved == 1
  - remove: wife
  - expect: {tobin: {values: {cheer: 50, liking(wife): 10}}}
