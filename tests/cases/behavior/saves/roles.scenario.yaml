# The roles of a shared goal go on from their steps, however the party is loaded.
catalog: roles.yaml
cast: {g: guard, h: guard, c: constable}
steps:
  - save: {c: idle}
  - send: [g.riot, c.riot]
  - advance: 3m
  - save: world
  - save: {g: g, c: c}
  - load: world
  - expect: {g: {goal: arrest, action: null, facts: {starts: 1}}, c: {action: lock, args: {with: g}, facts: {starts: 1}}}
  - reload: roles.yaml
  - load: {c: c}
  - expect: {g: {goal: arrest, action: null, facts: {starts: 1}}, c: {action: lock, facts: {starts: 1}}}

  # The jailer is done, and the goal is met for both once the escort is.
  - advance: 5m
  - save: late
  - load: late
  - expect: {g: {goal: arrest}, c: {script: null}}
  - advance: 3m
  - expect: {g: {why: {goals: {arrest: {standing: spent}}}}, c: {why: {goals: {arrest: {standing: spent}}}}}

  # One at a time, as Autosave loads them.
  - load: {g: g, c: c}
  - expect: {g: {goal: arrest, action: null, facts: {starts: 1}}, c: {action: lock, facts: {starts: 1}}}

  # It still ends for all if one fails.
  - finish: {c: failed}
  - expect: {g: {script: null, cues: [let_go, let_go]}}

  # A partner that is loaded out of its role has dropped out.
  - load: world
  - load: {c: idle}
  - expect: {g: {script: null, why: {goals: {arrest: {standing: short_of_roles}}}}}

  # One whose partner has found another ends its role, and leaves those two alone.
  - remove: g
  - send: [h.riot, c.riot]
  - expect: {c: {args: {with: h}}}
  - save: {h: h}
  - load: world
  - load: {h: h}
  - expect: {h: {script: null}, g: {goal: arrest, facts: {starts: 1}}, c: {args: {with: g}, facts: {starts: 1}}}

  # Saves of different times, in each of which the other had work left.
  - load:
      g: {schemaVersion: 1, values: {}, goals: {arrest: {open: true, chosen: true, role: escort, partner: c, done: true}}}
      c: {schemaVersion: 1, values: {}, goals: {arrest: {open: true, chosen: true, role: jailer, partner: g, done: true}}}
  - expect: {g: {why: {goals: {arrest: {standing: spent}}}}, c: {why: {goals: {arrest: {standing: spent}}}}}
