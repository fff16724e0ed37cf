axes:
  nerves: {kind: mood, range: [0, 10], rate: 5}
  trust: {kind: relationship, range: [0, 10]}
facts:
  asleep: bool
  coins: {type: integer, range: [0, 9]}
  tool: {choice: [hoe, rake]}
  meal: {choice: [soup, bread]}
events:
  attacked: {params: {source: target, force: number}}
actions:
  sit: {}
  run_from: {params: {threat: target}}
machines:
  stance: {states: {standing: {}}}
objects:
  bench: {tags: [comfort]}
scripts:
  idle: {}
  shapes:
    steps:
      - {}  #! missing-field
      - sit  #! bad-value
      - {wiat: 1m}  #! unknown-key
      - {do: sit, wait: 1m}  #! bad-value
      - {do: sit, times: 2}  #! unknown-key
      - {set: {asleep: true}, timeout: 1s}  #! unknown-key
      - {do: }  #! missing-field
      - {do: {sit: {}, run_from: {}}}  #! bad-value
      - {do: sit, timeout: 0s}  #! bad-value
      - {if: asleep}  #! missing-field
      - {first: []}  #! bad-value
      - {pick: [{do: sit}]}  #! bad-value
  names:
    steps:
      - {do: sitt}  #! unknown-name
      - {send: attackd}  #! unknown-name
      - {call: idel}  #! unknown-name
      - {disable: idel}  #! unknown-name
      - {cue: groan}  #! unknown-name
      - {emote: pain}  #! unknown-name
      - {use: comfrot}  #! unknown-name
      - {adopt: idle}  #! bad-value
      - {do: sit, at: feild}  #! unknown-name
      - {modify: {trust(target): 1}}  #! unknown-name
  arguments:
    steps:
      - {do: run_from}  #! missing-field
      - {do: {run_from: {thraet: player}}}  #! unknown-name
      - {do: {run_from: {threat: 3}}}  #! bad-value
      - {do: {run_from: {threat: }}}  #! missing-field
      - {send: {attacked: {source: self, force: asleep}}}  #! bad-value
      - {invoke: idle, to: none}  #! bad-value
      - {do: sit, at: [1, 2]}  #! bad-value
      - {wait: 10}  #! bad-value
      - {wait: 1,5m}  #! bad-value
      - {wait: -1m}  #! bad-value
      - {until: nerves}  #! bad-value
      - {until: nerves == 3}  #! bad-value
      - {repeat: [], times: 1.5}  #! bad-value
      - {repeat: [], times: -1}  #! bad-value
      - {look: {priority: 1}}  #! missing-field
  writes:
    steps:
      - {set: {}}  #! bad-value
      - {modify: {asleep: 1}}  #! bad-value
      - {modify: {trust: 1}}  #! bad-value
      - {modify: {nerves:5}}  #! bad-value
      - {modify: {nerves: 0,5}}  #! bad-value
      - {modify: {nerves: .nan}}  #! not-finite
      - {set: {coins: 10}}  #! bad-value
      - {set: {tool: how}}  #! unknown-name
      - {set: {tool: meal}}  #! bad-value
      - {set: {stance: standing}}  #! bad-value
  awaits:
    steps:
      - atomic: [{await: attacked}, {wait: force * 1m}]
      - {wait: force * 1m}  #! unknown-name
      - {await: attackd}  #! unknown-name
      - {wait: force * 1m}
      - {modify: {nervs: force}}  #! unknown-name
