# A script whose steps take no time cancels and restarts nothing, but it must still win.
catalog:
  facts: {bread: integer, barks: integer, whispers: integer, loud: bool}
  cues: {hum: {}, cough: {}}
  actions: {bake: {takes: 90m}, shout: {takes: 1m}}
  scripts:
    work: {when: 'true', loop: true, resume: restart, steps: [{do: bake}, {modify: {bread: 1}}]}
    clear_throat: {steps: [{repeat: [{cue: cough}], times: 2}]}
    bark:
      priority: 1
      every: 1h
      steps:
        - pick: [[{cue: hum}], [{call: clear_throat}]]
        - atomic: [{modify: {barks: 1}}]
        - wait: 0s
        - if: loud
          then: [{do: shout}]
    whisper: {every: 100m, steps: [{modify: {whispers: 1}}]}
  characters: {baker: {scripts: [work, bark, whisper]}}
cast: {b: baker}
steps:
  - advance: 1d
  - expect: {b: {facts: {bread: 16, barks: 24, whispers: 0}}}
  - set: {b.loud: true}
  - advance: 1h
  - expect: {b: {action: shout, why: {scripts: {work: paused}}}}
