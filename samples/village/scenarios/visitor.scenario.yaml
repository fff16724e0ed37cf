# A gift pleases Mara. She stands one fright, and runs at the second.
catalog: ..
cast: {mara: mara}
steps:
  - send: {mara.got_a_gift: {source: player}}
  - advance: 10s
  - expect: {mara: {bands: {spirits: cheerful}, emote: grin}}
  - send: {mara.startled: {source: player}}
  - expect: {mara: {bands: {fear: uneasy}, gaze: player, action: null}}
  - send: {mara.startled: {source: player}}
  - expect: {mara: {action: run_from, args: {threat: player}}}
