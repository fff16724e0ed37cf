# A colony, in which nothing is scripted for any one person. Moods are made of thoughts, friends and
# rivals come of who happens to talk to whom, and the same files serve twelve colonists or a thousand.
#
#   mind.yaml     needs, the mood, opinions, and the thoughts that move them
#   day.yaml      work, meals, sleep and breakdowns
#   company.yaml  chats, insults and comfort
#   scenarios/    the cast, and ten days of it: `mien run scenarios/ten-days.scenario.yaml`
#                 and a soak, for `mien simulate`
mien: 1
clock: {scale: 60}
prompt: {max_thoughts: 3, max_tokens: 80}

traits:
  sanguine: {axes: {mood: {baseline_shift: 8}}}
  gloomy: {axes: {mood: {baseline_shift: -10}}}
  touchy: {axes: {mood: {sensitivity: 1.5}, opinion: {sensitivity: 1.5}}}
  abrasive: {note: Insults far more often.}
  kind: {note: "Never insults anyone, and is quick to comfort."}

characters:
  colonist:
    thoughts: [hungry, starving, tired, cooped_up, wet, refreshed]
    rules: [mingle, hear_chat, hear_insult, see_breakdown, take_comfort, lose_heart]
    scripts: [work, eat, sleep, play, break_down]
