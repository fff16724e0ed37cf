scripts: {walk: {}}
goals:
  at_post: {serves: {duty: 1}, requires: [awake], after: [dressed], script: walk}
  awake: {script: walk}
  dressed: {serves: {decency: 1}, script: walk}  #! unvalued-goal
  spare: {serves: {decency: 1}, script: walk}
  rich: {serves: {wealth: 1}, script: walk}  #! unvalued-goal
characters:
  guard: {goals: [at_post], values: {duty: need, danger: avoid}}
  priest: {values: {decency: like}}
  miser: {values: {welth: need}}  #! unserved-value
