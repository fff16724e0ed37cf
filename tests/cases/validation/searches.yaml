axes:
  cheer: {kind: mood, range: [0, 10]}
  liking: {kind: relationship, range: [0, 10]}
facts: {friend: target}
events: {hail: {}}
scripts:
  mingle:
    steps:
      - choose: {among: gaurd}  #! unknown-name
      - choose: {about: cheer}  #! bad-value
      - choose: {about: likeing}  #! unknown-name
      - choose: {among: guard, about: liking}  #! bad-value
      - choose: {within: -1}  #! bad-value
      - choose: {as: friend}  #! duplicate
      - {send: hail, to: {as: other, best: liking(other)}}  #! unknown-key
      - {send: hail, to: {as: other, where: liking(other) > 1}}
      - {send: hail, to: other}  #! unknown-name
      - first: [[{choose: {as: pal}}]]
      - {send: hail, to: pal}  #! unknown-name
  pour: {steps: [{wait: 1m}]}
goals:
  tea:
    serves: {company: 1}
    roles:
      host: {script: pour, within: 5}  #! bad-value
      guest: {script: pour, best: liking(maid)}  #! unknown-name
      maid: {script: pour, best: "random(1, 6)"}  #! bad-value
characters:
  guard: {scripts: [mingle], goals: [tea], values: {company: like}}
