# A timeout does not run while its script is paused.
catalog:
  actions: {act: {}}
  scripts:
    slow: {steps: [{repeat: [{wait: 1m}], timeout: 10m}]}
    urgent: {priority: 1, steps: [{wait: 1h}]}
  characters: {c: {scripts: [slow, urgent]}}
cast: {a: c}
steps:
  - invoke: a.slow
  - advance: 4m30s
  - invoke: a.urgent
  - advance: 1h5m
  - expect: {a: {script: slow}}
  - advance: 30s
  - expect: {a: {script: null}}
