# A script that is disabled inside an `atomic` hands over at its end, even to a lower priority.
catalog:
  actions: {act: {}}
  scripts:
    work: {priority: 1, steps: [{atomic: [{wait: 1m}]}, {do: act}]}
    chat: {steps: [{do: act}]}
  characters: {c: {scripts: [work, chat]}}
cast: {a: c}
steps:
  - invoke: a.work
  - disable: a.work
  - invoke: a.chat
  - advance: 1m
  - expect: {a: {script: chat}}
