# yaml-language-server: $schema=.schemas/catalog.schema.json
#
# A catalog says what characters can feel. Split it into more YAML files in this folder whenever
# you like; `mien check` reads them all.
mien: 1

# The first is the language that you write in. With more, a text is {en: ..., de: ...}.
languages: [en]

# An axis is a number that each character has. Its bands put words to stretches of it.
axes:
  hunger:
    kind: need # moves by its rate until it reaches the end of its range
    range: [0, 100]
    baseline: 10 # where a character starts
    rate: 10/h # in game time
    bands:
      - {id: fed, range: [0, 40], mention: never}
      - id: peckish
        range: [40, 75]
        text: keeps glancing at the kitchen
      - id: starving
        range: [75, 100]
        text: can think of nothing but food

  temper:
    kind: mood # drifts back to its baseline
    range: [0, 10]
    rate: 2/h
    bands:
      - {id: calm, range: [0, 4], mention: never}
      - id: cross
        range: [4, 10]
        text: snaps at small things

  trust:
    kind: relationship # has a value for each target, such as the player
    range: [0, 10]
    bands:
      - {id: guarded, range: [0, 3], mention: never}
      - id: warm
        range: [3, 10]
        text: "is glad to see {target}"

# A trait tunes axes for those who have it.
traits:
  hot_headed:
    axes:
      temper: {sensitivity: 2} # each change counts double

# What the texts call those whom a relationship is toward.
targets:
  player: {name: the guest}

# The game spawns characters from these.
characters:
  mara:
    subject: Mara
    gender: feminine
    traits: [hot_headed]
