# A character whose kind or trait the catalog has lost is kept whole, and comes back with it.
catalog: &whole
  axes: {hunger: {kind: need, range: [0, 100]}}
  traits: {greedy: {axes: {hunger: {sensitivity: 2}}}}
  facts: {armed: bool}
  scripts: {guard: {steps: [{wait: 1h}]}}
  characters: {knight: {facts: {armed: true}, scripts: [guard]}}
cast: {kay: {character: knight, traits: [greedy]}}
steps:
  - set: {kay.armed: false}
  - invoke: kay.guard
  - reload: {axes: {hunger: {kind: need, range: [0, 100]}}, facts: {armed: bool}}
  - save: {kay: own}
  - load: {kay: own}
  - save: lean
  - load: lean
  - save: lean
  - reload: *whole
  - load: lean
  - modify: {kay.hunger: 1}
  - expect: {kay: {script: guard, facts: {armed: false}, values: {hunger: 2}}}
