# The player robs Pia. Mara sees it, and by evening Edda has heard of it at the well.
catalog: ..
start: 09:00
cast: {mara: mara, pia: tinker, edda: wife, hedda: guard}
steps:
  - move: {inn: [0, 0, 0], well: [10, 0, 20], home: [10, 0, 32], gate: [200, 0, 0]}
  - move: {mara: [0, 0, 0], pia: [3, 0, 0], edda: [10, 0, 32], hedda: [200, 0, 0]}
  - send: {pia.robbed: {source: player}}
  - expect:
      mara:
        thoughts: {saw_stealing(player): 1}
        prompt: "Right now: Mara is still waiting for an apology from the traveler, keeps the traveler at arm's length, and saw the traveler steal."
      edda: {thoughts: {}}
  - advance: 12h
  - expect: edda.heard_of_stealing(player) and edda.grudge(player) == sore and not hedda.heard_of_stealing
  - advance: 7d
  - expect: mara.grudge(player) == square and not mara.saw_stealing
