# Finn follows, rests, talks and hides.
catalog: ..
start: 10:00
cast: {finn: companion}
steps:
  - place:
      bench1: {object: bench, at: [32, 0, 0]}
      stump1: {object: stump, at: [29, 0, 0]}
      cart1: {object: cart, at: [32, 0, 6]}

  # Between 3 and 15 meters he keeps to whatever he was doing.
  - move: {player: [14, 0, 0]}
  - expect: {finn: {states: {stance: idle}}}
  - move: {player: [16, 0, 0]}
  - expect: {finn: {states: {stance: follow}}}
  - move: {player: [14, 0, 0]}
  - expect: {finn: {states: {stance: follow}}}

  # The stump is nearer, and the bench is better.
  - move: {player: [30, 0, 0]}
  - advance: 1m
  - expect: {finn: {states: {stance: idle}, object: bench1}}

  - send: finn.greeted
  - expect: {finn: {states: {stance: dialogue}, action: stand_up}}
  - advance: 5s
  - expect: {finn: {action: listen, object: null}}

  - set: {finn.wolf_in_sight: true}
  - expect: {finn: {states: {stance: combat}, object: cart1}}
  - advance: 1m
  - set: {finn.wolf_in_sight: false}
  - advance: 1m
  - expect: {finn: {states: {stance: idle}, object: bench1}}

  # A language model's verb sets off a script.
  - reply: {finn: '{"say": "I will go and see.", "action": {"verb": "scout_ahead", "params": {}}}'}
  - advance: 5s
  - expect: {finn: {script: scout}}
