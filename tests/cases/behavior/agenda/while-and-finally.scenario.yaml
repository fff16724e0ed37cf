# `while` ends a script, running or paused. `finally` runs however it ends, and not on a pause.
catalog:
  facts: {ok: {type: bool, default: true}, ends: {type: integer}, gone: {type: integer, scope: world}}
  actions: {act: {}}
  scripts:
    chore: {while: ok, steps: [{do: act}], finally: [{modify: {ends: 1, gone: 1}}]}
    urgent: {priority: 1, steps: [{do: act}]}
  characters: {c: {scripts: [chore, urgent]}}
cast: {done: c, failed: c, ended: c, paused: c, removed: c}
steps:
  - invoke: [done.chore, failed.chore, ended.chore, paused.chore, removed.chore]
  - invoke: paused.urgent
  - expect: gone == 0
  - finish: {done: done, failed: failed}
  - set: {ended.ok: false, paused.ok: false}
  - remove: removed
  - expect: done.ends == 1 and failed.ends == 1 and ended.ends == 1 and paused.ends == 1 and gone == 5
  - expect: {ended: {action: null}, paused: {script: urgent}}
