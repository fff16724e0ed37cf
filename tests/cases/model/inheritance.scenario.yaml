# Verbs are joined through `is` in the order listed, each once, and `without` takes them out.
catalog:
  axes:
    cheer: {kind: mood, range: [0, 10], model_delta: 1}
  verbs: {wave: {}, bow: {}, sing: {}, hum: }
  characters:
    polite: {verbs: [bow, wave]}
    musical: {verbs: [sing, wave, hum]}
    bard: {is: [polite, musical], verbs: [feel, bow]}
    hoarse: {is: bard, without: [sing, feel]}
    healed: {is: hoarse, verbs: [sing]}
    statue: {is: bard, without: [cheer]}
cast: {bard: bard, hoarse: hoarse, healed: healed, statue: statue, nobody: {}}
steps:
  - expect:
      bard: {verbs: [bow, wave, sing, hum, feel]}
      hoarse: {verbs: [bow, wave, hum]}
      healed: {verbs: [bow, wave, hum, sing]}
      statue: {verbs: [bow, wave, sing, hum]}
      nobody: {verbs: []}
  - reply: {hoarse: '{"verb": "sing", "params": {}}', nobody: '{"verb": "wave", "params": {}}'}
    refused: unknown_verb
  - reply: {healed: '{"verb": "sing", "params": {}}'}
