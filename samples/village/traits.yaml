# A trait bends axes, so that the same day leaves two characters in different states.
#
#   baseline_shift   moves where the axis starts, and where a mood comes to rest
#   rate_scale       multiplies its drift
#   sensitivity      multiplies each change that the game makes with `modify`
#
# With several traits, shifts add and multipliers multiply.
traits:
  sociable:
    note: Warms to people fast, and wilts without them.
    axes:
      spirits: {baseline_shift: 1}
      loneliness: {rate_scale: 2}
      trust: {sensitivity: 1.5}

  gruff:
    note: Slow to trust, quick to flare up, slow to forgive.
    axes:
      spirits: {baseline_shift: -1}
      temper: {sensitivity: 1.5}
      trust: {sensitivity: 0.5}
      grudge: {rate_scale: 0.5}

  hardy:
    note: Used to long days out of doors.
    axes:
      hunger: {rate_scale: 1.25}
      sleepiness: {rate_scale: 0.8}
      fear: {sensitivity: 0.5}
      drink: {sensitivity: 0.75}

  skittish:
    note: Easily frightened, and stays so.
    axes:
      fear: {sensitivity: 1.5, rate_scale: 0.5}

  loyal:
    note: Thinks well of everyone from the start, and can't stay cross.
    axes:
      trust: {baseline_shift: 4}
      grudge: {sensitivity: 0.5, rate_scale: 3}
