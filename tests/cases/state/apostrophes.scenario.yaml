# An apostrophe that would swallow an argument or a brace is read as it was meant.
catalog:
  targets: {player: {name: Ann}}
  axes:
    trust:
      kind: relationship
      range: [0, 10]
      bands:
        - {id: none, range: [0, 1], mention: never}
        - {id: low, range: [1, 3], text: "calls her '{target}'"}
        - {id: mid, range: [3, 6], text: "parle d'{target} et d'{target}"}
        - {id: high, range: [6, 10], text: "{gender, select, other {si fida un po'}}"}
cast: {tom: {subject: Tom}}
steps:
  - set: {tom.trust(player): 2}
  - expect: {tom: {prompt: "Right now: Tom calls her 'Ann'."}}
  - set: {tom.trust(player): 5}
  - expect: {tom: {prompt: "Right now: Tom parle d'Ann et d'Ann."}}
  - set: {tom.trust(player): 9}
  - expect: {tom: {prompt: "Right now: Tom si fida un po'."}}
