# The slot is freed on every path. Removing the object fails its use; removing its user skips `exit`.
catalog:
  facts: {ok: {type: bool, default: true}, exits: {type: integer, scope: world}}
  actions: {sit: {}, doze: {}}
  cues: {failed: {}}
  objects: {stool: {tags: [seat], enter: [{do: sit}], run: [{do: doze}], exit: [{modify: {exits: 1}}]}}
  scripts: {rest: {while: ok, steps: [{first: [[{use: seat}], [{cue: failed}]]}]}}
  characters: {c: {scripts: [rest]}}
cast: {a: c, b: c, d: c, e: c, f: c, g: c}
steps:
  - place: {s: {object: stool}}
  - invoke: a.rest
  - finish: {a: failed}
  - expect: {a: {cues: [failed], object: null, facts: {exits: 1}}}
  - invoke: b.rest
  - finish: {b: done}
  - set: {b.ok: false}
  - invoke: d.rest
  - finish: {d: done}
  - disable: d.rest
  - invoke: e.rest
  - finish: {e: done}
  - expect: {e: {action: doze, facts: {exits: 3}}}
  - remove: e
  - invoke: f.rest
  - finish: {f: done}
  - expect: {f: {action: doze, facts: {exits: 3}}}
  - remove: s
  - expect: {f: {action: null, object: null, cues: [failed], facts: {exits: 4}}}
  - place: {s: {object: stool, at: [9, 0, 0]}}
  - invoke: g.rest
  - remove: s
  - expect: {g: {action: null, cues: [failed], facts: {exits: 4}}}
