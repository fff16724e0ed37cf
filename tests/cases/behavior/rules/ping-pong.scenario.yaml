# Two characters that answer each other without end are stopped too.
catalog:
  facts: {heard: {type: integer}}
  events: {ping: {params: {from: target}}}
  rules: {answer: {event: ping, steps: [{modify: {heard: 1}}, {send: {ping: {from: self}}, to: from}]}}
  characters: {c: {rules: [answer]}}
cast: {a: c, b: c}
steps:
  - send: {a.ping: {from: b}}
  - expect: a.heard in 250..258 and b.heard in 250..258
