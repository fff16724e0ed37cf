using Mien.Native;

namespace Mien
{
    /// <summary>The intent that wins a channel.</summary>
    public readonly struct ChannelHolder
    {
        internal ChannelHolder(in Call call, Provider kind, in mien_intent native)
        {
            Kind = kind;
            Provider = call.StringOrNull(native.provider);
            Priority = native.priority;
            Payload = call.Value(native.payload);
        }

        public Provider Kind { get; }

        /// <summary>The game's, the emote's or the action's name, or "mood", "gaze" or "blink".</summary>
        public string? Provider { get; }

        public double Priority { get; }

        /// <summary>An action's is its clip, and the gaze's is its target or point.</summary>
        public Value Payload { get; }
    }
}
