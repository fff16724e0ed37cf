using Mien.Native;

namespace Mien
{
    /// <summary>How a character looks in one frame, as numbers for the engine's rig.</summary>
    public readonly struct Appearance
    {
        internal Appearance(in Call call, in mien_appearance native)
        {
            Emote = call.StringOrNull(native.emote);
            GazeTier = native.gaze_tier;
            GazeTarget = call.StringOrNull(native.gaze_target);
            GazePoint = native.has_gaze_point == 0 ? null : new Point3(native.gaze_point);
            GazeDirection = new Point3(native.gaze_direction);
            Turn = native.turning == 0 ? null : native.turn;
            Eyelid = native.eyelid;
            Blinks = (long)native.blinks;
            Glances = (long)native.glances;
        }

        /// <summary>Null while none plays.</summary>
        public string? Emote { get; }

        public GazeTier GazeTier { get; }

        /// <summary>Null when idle, and for a look at a point.</summary>
        public string? GazeTarget { get; }

        /// <summary>Null when idle, and for a target that has no position.</summary>
        public Point3? GazePoint { get; }

        /// <summary>Of length 1, from the character's position.</summary>
        public Point3 GazeDirection { get; }

        /// <summary>The degrees by which the torso asks to be turned, if it does.</summary>
        public double? Turn { get; }

        /// <summary>From 0, open, to 1, shut.</summary>
        public double Eyelid { get; }

        /// <summary>Since the first frame.</summary>
        public long Blinks { get; }

        public long Glances { get; }
    }
}
