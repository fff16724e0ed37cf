facts: {starts: {type: integer}}
events: {riot: {}}
cues: {let_go: {}}
actions: {grab: {takes: 1m}, lock: {params: {with: target}, takes: 5m}}
scripts:
  bring_in: {steps: [{modify: {starts: 1}}, {do: grab}, {wait: 10m}], finally: [{cue: let_go}]}
  lock_up: {steps: [{modify: {starts: 1}}, {do: {lock: {with: escort}}}]}
goals:
  arrest: {event: riot, serves: {law: 1}, roles: {escort: {script: bring_in}, jailer: {script: lock_up, who: constable}}}
characters:
  guard: {values: {law: need}, goals: [arrest]}
  constable: {is: guard}
