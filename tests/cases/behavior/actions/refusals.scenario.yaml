# What a game's faulty calls get.
catalog:
  events: {hit: {params: {force: number}}}
  scripts: {mine: {steps: [{use: seat}]}, theirs: {event: hit, steps: [{wait: 1m}]}}
  machines: {m: {states: {one: {}}}}
  objects: {stool: {tags: [seat]}}
  characters: {c: {scripts: [mine], machines: [m]}, d: {scripts: [theirs]}}
cast: {a: c}
steps:
  - {send: a.missed, refused: unknown_event}
  - {send: {a.hit: {farce: 1}}, refused: bad_params}
  - {send: {a.hit: {force: .nan}}, refused: not_finite}
  - {send: {a.hit: {force: hard}}, refused: true}
  - {invoke: a.theirs, refused: unknown_script}
  - {disable: a.nothing, refused: unknown_script}
  - {propose: {a.n: one}, refused: unknown_machine}
  - {propose: {a.m: two}, refused: unknown_state}
  - {place: {s: {object: sofa}}, refused: unknown_object}
  - {place: {a: {object: stool}}, refused: duplicate_id}
  - {move: {a: [.inf, 0, 0]}, refused: true}
  - {move: {a: none}, refused: bad_target}
  - remove: a
  - {send: a.hit, refused: stale_character}
  - {finish: {a: done}, refused: stale_character}
