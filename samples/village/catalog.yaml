# A village to start your own game from. This folder is one catalog, and how it is split into files
# is a matter of taste:
#
#   needs.yaml, moods.yaml, relationships.yaml   what can be felt
#   thoughts.yaml                                why, and for how long
#   traits.yaml, characters.yaml                 who feels it, and how strongly
#   verbs.yaml                                   what a language model may have them do
#   lines.yaml                                   what they say without one
#   facts.yaml, places.yaml                      what the game tells them, and what they can use
#   farmer.yaml, daily-life.yaml                 days made of scripts and rules
#   gossip.yaml                                  who sees a theft, and who hears of it
#   companion.yaml, jet-pack.yaml                state machines
#   watch.yaml, animals.yaml                     goals, weighed by values
#   presence.yaml                                a face, a gaze, and seven reactions to one hit
#   visitor.yaml                                 what a gift and a fright do
#   scenarios/                                   what should happen, checked by `mien test .`
#
# A band's text is a verb phrase that follows the character's name: "Mara [keeps yawning]". Several
# get joined into one sentence, so keep "and", commas and full stops out of them. Say what shows:
# a model plays "keeps yawning" better than "is rather sleepy".
#
# The texts and their translations are model-written. Have a native speaker read them before you
# ship them.
mien: 1
languages: [en, ja, zh, ru, de, es]

# The same three phrases take about twice as many tokens in Russian or Japanese as in English. This
# budget lets every language say all three.
prompt: {max_bands: 3, max_tokens: 120}

# These Japanese texts end as sentences do, so a full stop parts them better than the usual comma.
phrasing:
  ja: {join: 。, last: 。}

# One game minute passes in a real second.
clock: {scale: 60}
