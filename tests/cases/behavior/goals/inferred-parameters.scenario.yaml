# The scripts of goals and verbs see the event's parameters, the roles and the verb's, undeclared.
catalog:
  events: {brawl: {params: {lout: target}}}
  actions: {hold: {params: {whom: target, with: target}}}
  verbs: {greet: {text: greet, params: {friend: target}, script: wave}}
  scripts:
    escort: {steps: [{do: {hold: {whom: lout, with: jailer}}}]}
    jail: {steps: [{do: {hold: {whom: lout, with: escort}}}]}
    wave: {steps: [{do: {hold: {whom: friend, with: target}}}]}
  goals:
    arrest: {event: brawl, serves: {order: 1}, roles: {escort: {script: escort}, jailer: {script: jail, who: constable}}}
  characters:
    guard: {values: {order: need}, goals: [arrest], verbs: [greet]}
    constable: {is: guard}
cast: {corinne: constable, gary: guard, idle: guard}
steps:
  - send: {gary.brawl: {lout: tom}, corinne.brawl: {lout: tom}}
  - expect: {gary: {args: {whom: tom, with: corinne}}, corinne: {args: {whom: tom, with: gary}}}
  - finish: {gary: done}
  - expect: {corinne: {goal: arrest}}
  - finish: {corinne: done}
  - advance: 1h
  - expect: {gary: {goal: null}, corinne: {goal: null}}
  - reply: {idle: '{"verb": "greet", "params": {"friend": "player"}}'}
    toward: ann
  - expect: {idle: {args: {whom: player, with: ann}}}
