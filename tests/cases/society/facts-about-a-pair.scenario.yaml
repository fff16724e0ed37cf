# Facts toward each target: set by the game and by steps, read of others, saved, and renamed.
catalog:
  facts:
    sees: {type: bool, scope: relationship}
    owes: {type: integer, range: [0, 9], default: 1, scope: relationship}
    blames: {type: target, scope: relationship}
    calls: {type: text, default: you, scope: relationship}
    pal: target
    suspect: target
    word: text
  events: {borrowed: {params: {from: target}}}
  cues: {wave: {}, hide: {}}
  rules:
    wave: {when: sees(pal), steps: [{cue: wave}]}
    hide: {when: pal.sees(self), steps: [{cue: hide}]}
    borrow:
      event: borrowed
      steps:
        - modify: {owes(from): 5}
        - set: {blames(from): pal, word: calls(from)}
        - set: {suspect: blames(from)}
  characters: {person: {rules: [wave, hide, borrow]}}
cast: {ada: person, boris: person}
steps:
  - set: {ada.pal: boris, ada.sees(cleo): true, boris.sees(cleo): true}
  - expect: {ada: {cues: [], facts: {sees(cleo): true, sees(player): false, owes(player): 1}}}
  - set: {ada.sees(boris): true}
  - set: {boris.sees(ada): true}
  - expect: {ada: {cues: [wave, hide]}}
  - send: {ada.borrowed: {from: cleo}}
  - expect: {ada: {facts: {owes(cleo): 6, blames(cleo): boris, suspect: boris, word: you}}}
  - set: {ada.calls(cleo): aunt}
  - send: {ada.borrowed: {from: cleo}}
  - set: {ada.sees(cleo): false}
  - save: slot
  - set: {ada.owes(cleo): 2, ada.sees(dora): true}
  - load: slot
  - expect: ada.owes(cleo) == 9 and ada.sees(boris) and not ada.sees(dora) and ada.blames(boris) == none
  - expect: {ada: {cues: [wave, hide], facts: {word: aunt}, save: {facts: {sees/boris: true, owes/cleo: 9, calls/cleo: aunt}}}}
  # What a catalog has no place for is kept, and comes back under new names.
  - reload: {facts: {sees: bool}, characters: {person: {}}}
  - expect: not ada.sees
  - reload:
      targets: {chloe: {renamed_from: [cleo]}}
      facts: {debt: {type: integer, scope: relationship, renamed_from: [owes]}, sees: {type: bool, scope: relationship}}
      characters: {person: {}}
  - expect: ada.debt(chloe) == 9 and ada.sees(boris) and boris.sees(chloe) and not boris.sees(cleo)
