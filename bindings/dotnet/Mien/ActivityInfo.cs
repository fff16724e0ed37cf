using Mien.Native;

namespace Mien
{
    /// <summary>What a character is doing. Each name is null where nothing runs.</summary>
    public readonly struct ActivityInfo
    {
        internal ActivityInfo(in Call call, Character who, in mien_activity native)
        {
            Script = call.StringOrNull(native.script);
            Goal = call.StringOrNull(native.goal);
            ObjectId = call.StringOrNull(native.@object);
            Action = call.StringOrNull(native.action);
            Handle = new ActionHandle(who, native.handle.serial);
        }

        public string? Script { get; }

        public string? Goal { get; }

        /// <summary>The placed object that it has claimed.</summary>
        public string? ObjectId { get; }

        public string? Action { get; }

        public ActionHandle Handle { get; }
    }
}
