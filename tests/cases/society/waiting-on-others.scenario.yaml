# A wait, a rate and an object all follow another's drift, and a change of its rate, to the microsecond.
catalog:
  axes:
    hunger: {kind: need, range: [0, 100], rate: 10, rates: [{when: running, rate: 20}]}
    worry: {kind: need, range: [0, 100], rates: [{when: ward.hunger >= 30, rate: 6}]}
  facts: {ward: target, running: bool, asleep: bool}
  events: {mind: {params: {child: target}}}
  actions: {cook: {}}
  objects: {chest: {tags: [loot], when: owner.asleep, run: [{wait: 1h}]}}
  scripts:
    mind: {event: mind, while: not child.asleep, steps: [{until: child.hunger >= 50}, {do: cook}]}
    rob: {when: true, steps: [{use: loot}]}
  characters: {parent: {scripts: [mind]}, child: {}, thief: {scripts: [rob]}}
cast: {ann: parent, kit: child, lou: child, finn: thief}
steps:
  - place: {box: {object: chest, owner: lou}, trunk: {object: chest, owner: kit}}
  - set: {ann.ward: kit}
  - send: {ann.mind: {child: kit}}
  - advance: 1h
  - set: {kit.running: true}
  - save: slot
  - advance: 1h59m59s
  - expect: &before {ann: {script: mind, action: null}, finn: {object: null}}
  - advance: 1s
  - expect: &after {ann: {action: cook, values: {worry: 6}}}
  - load: slot
  - advance: 1h59m59s
  - expect: *before
  - advance: 1s
  - expect: *after
  - set: {kit.asleep: true}
  - expect: {ann: {script: null}, finn: {object: trunk}}
  # Unknown holds no rate.
  - remove: kit
  - advance: 1h
  - expect: {ann: {values: {worry: 6}}}
