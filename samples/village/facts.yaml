# What the game tells Mien. The gates in verbs.yaml read these.
facts:
  free_rooms: {type: integer, range: [0, 3], default: 3, scope: world, note: At the inn.}
  wolf_in_sight: {type: bool, note: Each character sees for itself.}
