# Every type of parameter, and names that C++ or C# would not take as they are.
axes:
  hunger:
    kind: need
    range: [0, 100]
    rate: 0
    bands:
      - {id: near, range: [0, 50], mention: never}
      - {id: hunger, range: [50, 100], text: could eat}
  axes: {kind: mood, range: [0, 1], rate: 0}
traits: {class: {}, errno: {}, __LINE__: {}, _: {}, to_string: {}, std: {}, wave_1_2: {}, wave_12: {}, 空腹: {}, 𠮷: {}, ёж: {}}
facts:
  tool: {choice: [hoe, default]}
lines:
  greet: {sore: {text: Hm.}}
events:
  gift:
    params: &all
      gift: bool
      name: text
      new: integer
      worth: number
      from: target
      at: point
      kind: {choice: [tea, int]}
      kind_choice: bool
  name: {}
actions:
  thank: {params: *all}
  try_read: {}
cues:
  chime: {params: {loud: bool}}
scripts:
  thank:
    event: gift
    steps:
      - cue: {chime: {loud: gift}}
      - do: {thank: {gift: gift, name: name, new: new, worth: worth, from: from, at: at, kind: kind, kind_choice: kind_choice}}
  ring:
    params: {loud: bool}
    steps: [{cue: {chime: {loud: loud}}}]
machines:
  duty: {start: off_duty, states: {off_duty: {}}}
characters:
  ann: {scripts: [thank, ring], machines: [duty]}
