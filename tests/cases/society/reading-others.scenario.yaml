# Each kind of read, of one whom a fact, a parameter or the catalog names. Arguments are the reader's.
catalog:
  axes:
    fear: {kind: mood, range: [0, 10], hysteresis: 0, bands: [{id: calm, range: [0, 5], mention: never}, {id: afraid, range: [5, 10], mention: never}]}
    trust: {kind: relationship, range: [0, 10]}
  traits: {shy: {}}
  facts: {pal: target, rival: target, asleep: bool, job: {choice: [guard, cook]}, heard: {choice: [guard, cook]}, sum: number, told: target}
  events: {alarm: {}, met: {params: {other: target}}}
  cues: {scared: {}, liked: {}, asleep: {}, fights: {}, shy: {}, armed: {}, long_awake: {}, player_up: {}}
  machines: {stance: {start: peace, states: {peace: {exits: [{event: alarm, to: [combat]}]}, combat: {}}}}
  rules:
    scared: {when: pal.fear >= afraid, steps: [{cue: scared}]}
    liked: {when: pal.trust(self) > 3 and pal.trust(rival) < 1, steps: [{cue: liked}]}
    asleep: {when: pal.asleep, steps: [{cue: asleep}]}
    fights: {when: pal.stance == combat, steps: [{cue: fights}]}
    shy: {when: pal.has(shy), steps: [{cue: shy}]}
    armed: {when: pal.is(guard) and not is(guard) and pal.job == guard, steps: [{cue: armed}]}
    long_awake: {when: pal.since(asleep) in 1h..2h, steps: [{cue: long_awake}]}
    player_up: {when: player.fear > 0, steps: [{cue: player_up}]}
    meet: {event: met, steps: [{set: {sum: other.fear + pal.fear, heard: other.job, told: other.rival}}]}
  verbs: {soothe: {text: soothe, when: target.fear >= afraid}}
  characters:
    watcher: {rules: [scared, liked, asleep, fights, shy, armed, long_awake, player_up, meet], verbs: [soothe]}
    guard: {machines: [stance]}
    captain: {is: guard}
cast: {ada: watcher, bob: captain, cy: guard, player: guard}
steps:
  - set: {ada.pal: bob, ada.rival: cy, bob.rival: ada, cy.rival: bob, cy.job: cook, cy.fear: 6, cy.asleep: true}
  - expect: {ada: {cues: [], verbs: [soothe]}}
    toward: cy
  - expect: {ada: {verbs: []}}
    toward: stranger
  - set: {bob.fear: 7}
  - set: {bob.trust(ada): 4}
  - set: {bob.asleep: true}
  - send: bob.alarm
  - save: slot
  - load: slot
  - gain: bob.shy
  - set: {bob.job: guard}
  - set: {bob.asleep: false}
  - set: {player.fear: 1}
  - advance: 59m
  - expect: {ada: {cues: [scared, liked, asleep, fights, shy, armed, player_up]}}
  - advance: 1m
  - expect: {ada: {cues: [scared, liked, asleep, fights, shy, armed, player_up, long_awake]}}
  - send: {ada.met: {other: cy}}
  - expect: {ada: {facts: {sum: 13, heard: cook, told: bob}}}
  - expect: bob.is(guard) and cy.is(guard) and not ada.is(guard)
  # With one of the two gone, the step has an unknown argument and writes nothing.
  - remove: bob
  - set: {ada.sum: 0}
  - send: {ada.met: {other: cy}}
  - expect: ada.sum == 0
