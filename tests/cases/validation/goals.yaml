targets: {jail: {}}
events:
  brawl: {params: {hooligan: target}}
scripts:
  walk: {}
  count: {params: {hooligan: number}}
goals:
  aimless: {serves: {duty: 1}}  #! missing-field
  lost: {script: wlak}  #! unknown-name
  vague: {serves: {duty: true}, script: walk}  #! bad-value
  half: {serves: {duty: 0,5}, script: walk}  #! bad-value
  late: {by: 8, script: walk}  #! bad-value
  twice: {script: walk, roles: {guide: {script: walk}}}  #! bad-value
  misfit: {event: brawl, script: count}  #! bad-value
  hen: {requires: [egg], script: walk}
  egg: {after: [hen], script: walk}  #! cycle
  led: {requires: [arrest], script: walk}  #! bad-value
  stray: {after: [aimles], script: walk}  #! unknown-name
  arrest:
    event: brawl
    roles:
      jail: {script: walk}  #! duplicate
      hooligan: {script: walk}  #! duplicate
      escort: {script: walk, who: gaurd}  #! unknown-name
      jailer: {}  #! missing-field
characters:
  guard:
    goals: [aimless, hen, led, arrest]
    values:
      duty: love  #! bad-value
      rest: .inf  #! not-finite
      ale:  #! missing-field
      danger: {when: true}  #! missing-field
