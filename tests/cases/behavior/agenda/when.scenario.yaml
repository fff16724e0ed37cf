# A `when` script waits only while its condition holds, runs on without it, and needs a new edge.
catalog:
  facts: {x: {type: bool}}
  actions: {act: {}}
  scripts: {chore: {when: x, steps: [{do: act}]}, urgent: {priority: 1, steps: [{do: act}]}}
  characters: {c: {scripts: [chore, urgent]}}
cast: {lost: c, paused: c, running: c, done: c}
steps:
  - invoke: lost.urgent
  - set: {lost.x: true, paused.x: true, running.x: true, done.x: true}
  - invoke: paused.urgent
  - set: {lost.x: false, paused.x: false, running.x: false}
  - finish: {lost: done, paused: done, done: done}
  - expect: {lost: {script: null}, paused: {script: null}, running: {script: chore}, done: {script: null}}
  - set: {done.x: false}
  - set: {done.x: true}
  - expect: {done: {script: chore}}
