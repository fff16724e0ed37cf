# Each text that can reach the page of `mien simulate` has markup in it. It is meant to fail.
catalog:
  axes:
    calm:
      kind: mood
      range: [0, 10]
      rate: 1
      bands:
        - {id: 不安, range: [0, 4], mention: never}
        - {id: a_band_with_a_very_long_name, range: [4, 7], mention: never}
    trust: {kind: relationship, range: [-5, 5]}
  events: {poke: {}}
  scripts:
    sulk: {event: poke, steps: [{wait: 1h}, {fail: "</table><script>document.title=2</script> &amp; <!--"}]}
  characters: {guest: {scripts: [sulk]}}
cast:
  "<img src=x onerror=document.title=1>": guest
  "</svg><u>\"Bo\"</u>": guest
sometimes:
  - average: 3h
    steps:
      - modify:
          "<img src=x onerror=document.title=1>.calm": 7
          "<img src=x onerror=document.title=1>.trust(</svg><u>\"Bo\"</u>)": -1
          "</svg><u>\"Bo\"</u>.trust(player)": 1
      - send: "</svg><u>\"Bo\"</u>.poke"
steps:
  - {advance: 2d, each: guest, never: "calm > 8 and trust('<script>') < 1"}
