# All that a save names follows `renamed_from`, and its numbers follow `rescaled_from`, once.
catalog:
  targets: {miller: {}}
  axes:
    trust: {kind: relationship, range: [0, 20]}
    stock: {kind: need, range: [0, 100]}
  traits: {keen: {axes: {trust: {sensitivity: 2}}}}
  facts:
    clothed: bool
    tool: {choice: [hoe, fork]}
    friend: target
    meters: {type: number, scope: world}
    greetings: integer
    harvests: integer
  rules: {greet: {when: clothed, once: true, steps: [{modify: {greetings: 1}}]}}
  machines: {gait: {states: {still: {exits: [{when: clothed, to: afoot}]}, afoot: {}}}}
  objects: {plot: {tags: [soil], run: [{wait: 1h}, {modify: {harvests: 1}}]}}
  scripts: {farm: {steps: [{use: soil}]}}
  goals: {fed: {when: clothed, serves: {work: 1}, script: farm}}
  characters: {farmer: {rules: [greet], machines: [gait], goals: [fed], values: {work: like}}}
cast: {joe: {character: farmer, traits: [keen]}}
steps:
  - place: {north: {object: plot}}
  - set: {joe.trust(miller): 15, joe.stock: 50, joe.clothed: true, joe.tool: fork, joe.friend: miller, meters: 1500}
  - advance: 40m
  - save: old
  - reload:
      targets: {baker: {renamed_from: [miller]}}
      axes:
        trust: {kind: relationship, range: [0, 20]}
        stock: {kind: need, range: [0, 1], rescaled_from: [[0, 100]]}
      traits: {eager: {renamed_from: [keen], axes: {trust: {sensitivity: 2}}}}
      facts:
        dressed: {type: bool, renamed_from: [clothed]}
        tool: {choice: [hoe, {id: rake, renamed_from: [fork]}]}
        friend: target
        km: {type: number, scope: world, renamed_from: [meters], rescaled_from: [[0, 1000]]}
        greetings: integer
        harvests: integer
      rules: {hail: {renamed_from: [greet], when: dressed, once: true, steps: [{modify: {greetings: 1}}]}}
      machines: {pace: {renamed_from: [gait], states: {still: {}, walking: {renamed_from: [afoot]}}}}
      objects: {bed: {renamed_from: [plot], tags: [soil], run: [{wait: 1h}, {modify: {harvests: 1}}]}}
      scripts: {till: {renamed_from: [farm], steps: [{use: soil}]}}
      goals: {busy: {renamed_from: [fed], when: dressed, serves: {work: 1}, script: till}}
      characters:
        peasant: {renamed_from: [farmer], rules: [hail], machines: [pace], goals: [busy], values: {work: like}}
  - expect: &carried
      joe:
        values: {trust(baker): 15, stock: 0.5}
        facts: {dressed: true, tool: rake, friend: baker, greetings: 1}
        goal: busy
        script: till
        object: north
  - load: old
  - expect: *carried
  - save: new
  - load: new
  - expect: *carried
  - expect: km == 1.5 and joe.pace == walking
  - modify: {joe.trust(baker): 1}
  - set: {joe.dressed: true}
  - advance: 20m
  - expect: {joe: {values: {trust(baker): 17}, facts: {harvests: 1, greetings: 1}}}
