# What the game tells Mien, and what scripts note down for themselves. Conditions read these.
facts:
  free_rooms: {type: integer, range: [0, 3], default: 3, scope: world, note: At the inn.}
  raining: {type: bool, scope: world, note: Hard enough to drive a farmer home.}
  wolf_in_sight: {type: bool, note: Each character sees for itself.}
  asleep: {type: bool}
  clothed: {type: bool}
  lodging: {type: target, default: home, note: Where the character sleeps.}
