# What a language model may have Mara do, as the evening goes wrong. Each reply is the raw text that
# a model might send.
catalog: ..
start: 19:00
cast: {mara: mara}
steps:
  - expect: {mara: {verbs: [feel, pour_ale, serve_meal, offer_room]}}
  - reply: {mara: '{"say": "Stew it is.", "action": {"verb": "serve_meal", "params": {"dish": "stew"}}}'}

  # The model can be talked into anything. Mara can't.
  - reply: {mara: '{"say": "For you, free!", "action": {"verb": "offer_room", "params": {"price": 0}}}'}
    refused: bad_params
  - reply: {mara: '{"say": "Between us...", "action": {"verb": "share_rumor", "params": {"topic": "mill"}}}'}
    refused: verb_gated
  - reply: {mara: '{"verb": "feel", "params": {"axis": "hunger", "delta": -10, "reason": "smelled stew"}}'}
    refused: axis_closed
  - reply: {mara: '{"verb": "feel", "params": {"axis": "trust", "delta": 20, "reason": "was flattered"}}'}
  - expect: {mara: {values: {trust(player): 0.5}}}

  # Nor can she let a room that the game says is taken.
  - set: {free_rooms: 0}
  - expect: {mara: {verbs: [feel, pour_ale, serve_meal]}}
  - set: {free_rooms: 1}

  # Trust is earned in the game, and with one person at a time.
  - modify: {mara.trust(player): 2}
    reason: mended the roof
  - expect: {mara: {verbs: [feel, pour_ale, serve_meal, offer_room, share_rumor]}}
  - expect: {mara: {verbs: [feel, pour_ale, serve_meal, offer_room]}}
    toward: peddler

  - modify: {mara.grudge(peddler): 7, mara.temper: 80}
    reason: caught her giving short weight
  - expect: {mara: {verbs: [feel, serve_meal, throw_out]}}
    toward: peddler
  - reply: {mara: '{"say": "Out!", "action": {"verb": "throw_out", "params": {"guest": "peddler"}}}'}
    toward: peddler
    targets: [player, peddler]
