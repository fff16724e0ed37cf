# The game, another character and a verb can each invoke a script, with arguments.
catalog:
  actions: {talk: {params: {with: target, topic: {choice: [rain, gold]}}}}
  verbs: {gossip: {text: gossip, params: {with: target, topic: {choice: [rain, gold]}}, script: chat}}
  scripts:
    chat: {params: {with: target, topic: {choice: [rain, gold]}}, steps: [{do: {talk: {with: with, topic: topic}}}]}
    hail: {params: {friend: target}, steps: [{invoke: {chat: {with: self, topic: gold}}, to: friend}, {wait: 1m}]}
  characters: {c: {scripts: [chat, hail], verbs: [gossip]}}
cast: {a: c, b: c, d: c, e: c, f: c}
steps:
  - invoke: {a.chat: {with: tom, topic: rain}, b.hail: {friend: d}, f.hail: {friend: nobody}}
  - reply: {e: '{"say": "Psst.", "action": {"verb": "gossip", "params": {"with": "player", "topic": "gold"}}}'}
  - expect:
      a: {args: {with: tom, topic: rain}}
      d: {args: {with: b, topic: gold}}
      e: {args: {with: player, topic: gold}}
      f: {script: hail}
