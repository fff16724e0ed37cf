# An event or an invocation that loses is dropped, unless it has patience.
catalog:
  events: {knock: {params: {who: target}}}
  actions: {act: {}, greet: {params: {who: target}}}
  scripts:
    busy: {priority: 1, steps: [{do: act}]}
    answer: {event: knock, patience: 30s, steps: [{do: {greet: {who: who}}}]}
    chat: {steps: [{do: act}]}
  characters: {c: {scripts: [busy, answer, chat]}}
cast: {soon: c, late: c, rude: c}
steps:
  - invoke: [soon.busy, late.busy, rude.busy]
  - send: {soon.knock: {who: tom}, late.knock: {who: tom}}
  - invoke: rude.chat
  - advance: 29s
  - finish: {soon: done, rude: done}
  - advance: 2s
  - finish: {late: done}
  - expect: {soon: {action: greet, args: {who: tom}}, late: {script: null}, rude: {script: null}}
