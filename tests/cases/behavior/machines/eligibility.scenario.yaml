# A state's scripts and rules are eligible only in it, and leaving ends them.
catalog:
  facts: {on: {type: bool}, keen: {type: bool, default: true}, heard: {type: integer}, noticed: {type: integer}}
  events: {bell: {}}
  actions: {act: {}}
  cues: {began: {}, over: {}}
  rules:
    hear: {event: bell, steps: [{modify: {heard: 1}}]}
    notice: {when: keen, steps: [{modify: {noticed: 1}}]}
  scripts: {work: {when: keen, steps: [{cue: began}, {do: act}], finally: [{cue: over}]}}
  machines:
    m:
      states:
        resting: {exits: [{when: 'on', to: working}]}
        working: {scripts: [work], rules: [hear, notice], exits: [{when: not on, to: resting}]}
  characters: {c: {machines: [m]}}
cast: {a: c}
steps:
  - send: a.bell
  - expect: {a: {script: null, facts: {heard: 0, noticed: 0}}}
  - set: {a.on: true}
  - send: a.bell
  - expect: {a: {script: work, facts: {heard: 1, noticed: 1}}}
  - set: {a.on: false}
  - expect: {a: {script: null, action: null}}
  - set: {a.on: true}
  - expect: {a: {cues: [began, over, began], facts: {noticed: 2}}}
