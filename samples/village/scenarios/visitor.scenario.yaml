# A gift pleases Mara, and she remembers it. She stands one fright, and runs at the second.
catalog: ..
start: 10:00
cast: {mara: mara}
steps:
  - send: {mara.got_a_gift: {source: player}}
  - advance: 10s
  - expect: {mara: {bands: {spirits: cheerful}, emote: grin, thoughts: {gift_from(player): 1}}}
  - send: {mara.startled: {source: player}}
  - expect: {mara: {bands: {fear: uneasy}, gaze: player, script: keep_inn}}
  - send: {mara.startled: {source: player}}
  - expect: {mara: {action: run_from, args: {threat: player}}}
