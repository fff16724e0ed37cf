# A script whose steps are unchanged resumes with its arguments, though its events gain parameters.
catalog:
  events: {hail: {params: {who: target}}, paid: {params: {coins: number}}}
  actions: {thank: {params: {whom: target, sum: number}}}
  scripts: &scripts
    trade: {event: hail, steps: [{await: paid}, {await: paid}, {wait: 1m}, {do: {thank: {whom: who, sum: coins}}}]}
  characters: {c: {scripts: [trade]}}
cast: {a: c}
steps:
  - send: {a.hail: {who: tom}}
  - send: {a.paid: {coins: 1}}
  - send: {a.paid: {coins: 2}}
  - advance: 40s
  - reload:
      events: {hail: {params: {loud: bool, who: target}}, paid: {params: {tip: number, coins: number}}}
      actions: {thank: {params: {whom: target, sum: number}}}
      scripts: *scripts
      characters: {c: {scripts: [trade]}}
  - advance: 20s
  - expect: {a: {args: {whom: tom, sum: 2}}}
