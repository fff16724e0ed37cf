# Only the walk and `run` can be interrupted. Once `enter` has begun, `exit` plays before the rival.
catalog:
  events: {alarm: {}}
  actions: {sit: {takes: 10s}, doze: {takes: 10s}, stand: {takes: 10s}, run: {}}
  objects: {bench: {tags: [seat], slots: 4, enter: [{do: sit}], run: [{do: doze}], exit: [{do: stand}]}}
  scripts: {rest: {steps: [{use: seat}]}, flee: {priority: 1, event: alarm, steps: [{do: run}]}}
  characters: {c: {scripts: [rest, flee]}}
cast: {walking: c, entering: c, running: c, leaving: c, fifth: c}
steps:
  - place: {bench1: {object: bench, at: [10, 0, 0]}}
  - invoke: [walking.rest, entering.rest, running.rest, leaving.rest, fifth.rest]
  - expect: {leaving: {action: go_to, args: {to: bench1, point: [10, 0, 0]}}, fifth: {script: null}}
  - advance: 5s
  - send: walking.alarm
  - expect: {walking: {action: run, object: null}}
  - advance: 10s
  - send: entering.alarm
  - expect: {entering: {action: sit}}
  - advance: 10s
  - send: running.alarm
  - expect: {entering: {action: stand}, running: {action: stand, object: bench1}}
  - advance: 10s
  - send: leaving.alarm
  - expect: {entering: {action: run}, running: {action: run, object: null}, leaving: {action: stand}}
  - advance: 5s
  - expect: {leaving: {action: run, object: null}}

  # A resumed `use` chooses again, and one that has played to its end is over.
  - place: {bench2: {object: bench, at: [5, 0, 1]}}
  - finish: {walking: done, leaving: done}
  - expect: {walking: {object: bench2}, leaving: {script: null}}
