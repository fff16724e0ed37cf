# Exits from any state come first, `on_exit` runs before `on_enter`, and that sees the event.
catalog:
  facts: {by: {type: target}}
  events: {hit: {params: {source: target, force: number}}}
  cues: {left: {}, entered: {}}
  machines:
    body:
      start: standing
      exits: [{event: hit, when: force > 1, to: [fallen]}]
      states:
        fallen: {on_enter: [{cue: entered}, {set: {by: source}}]}
        standing: {on_exit: [{cue: left}], exits: [{event: hit, to: [reeling]}]}
        reeling: {}
    mind: {states: {clear: {exits: [{when: body == fallen, to: dazed}]}, dazed: {}}}
  characters: {c: {machines: [body, mind]}}
cast: {a: c, b: c}
steps:
  - expect: {a: {states: {body: standing, mind: clear}}}
  - send: {a.hit: {source: wolf, force: 2}, b.hit: {force: 1}}
  - expect: {a: {states: {body: fallen, mind: dazed}, cues: [left, entered], facts: {by: wolf}}}
  - expect: b.body == reeling and b.mind != dazed
