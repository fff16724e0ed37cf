using System;
using System.IO;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>
    /// What a world starts with. Limits that are left at their defaults grow with <see cref="Characters"/>. A world
    /// copies these, so a later change does not reach it.
    /// </summary>
    public sealed class WorldOptions
    {
        private mien_world_options _native;

        public unsafe WorldOptions()
        {
            var native = new mien_world_options { struct_size = SizeOf<mien_world_options>() };
            MienException.Check(mien_default_world_options(&native));
            _native = native;
        }

        public ulong Seed { get => _native.seed; set => _native.seed = value; }

        /// <summary>The time of day at time 0, below 24 hours.</summary>
        public TimeSpan Start { get => Duration(_native.start); set => _native.start = Microseconds(value); }

        /// <summary>
        /// Whether a limit that runs out is raised, as it is by default. If not, the call that lacks room throws.
        /// Switch it off for rollback, since a snapshot does not fit a world that has grown.
        /// </summary>
        public bool Grows { get; set; } = true;

        /// <summary>Takes a record of the world's calls, for <c>mien replay</c>. The world leaves it open.</summary>
        public Stream? Journal { get; set; }

        /// <summary>
        /// Room for what is recorded between two frames, which includes a blob and each save that is loaded.
        /// </summary>
        public int JournalBytes { get; set; } = 32 << 20;

        /// <summary>Characters alive at once.</summary>
        public int Characters { get => (int)_native.characters; set => _native.characters = Limit(value); }

        /// <summary>Relationship values that have been written.</summary>
        public int Pairs { get => (int)_native.pairs; set => _native.pairs = Limit(value); }

        /// <summary>Distinct texts, on top of one id for each character.</summary>
        public int Names { get => (int)_native.names; set => _native.names = Limit(value); }

        /// <summary>Rates replaced at once.</summary>
        public int Rates { get => (int)_native.rates; set => _native.rates = Limit(value); }

        /// <summary>Events that wait to be raised.</summary>
        public int Events { get => (int)_native.events; set => _native.events = Limit(value); }

        /// <summary>Room for what loaded saves hold and the catalog does not know.</summary>
        public int KeptBytes { get => (int)_native.kept_bytes; set => _native.kept_bytes = Limit(value); }

        /// <summary>Objects placed at once.</summary>
        public int Objects { get => (int)_native.objects; set => _native.objects = Limit(value); }

        /// <summary>Events, invocations and candidates that have been sent and are not yet heard.</summary>
        public int Messages { get => (int)_native.messages; set => _native.messages = Limit(value); }

        /// <summary>Living characters that have a profile. The default, null, is all of them.</summary>
        public int? Profiles
        {
            get => _native.profiles == uint.MaxValue ? null : (int)_native.profiles;
            set => _native.profiles = value == null ? uint.MaxValue : Limit(value.Value);
        }

        /// <summary>
        /// Room for the living characters' scripts, rules, goals and machines. With the default, null, each has room
        /// for the catalog's largest character.
        /// </summary>
        public int? BehaviorBytes
        {
            get => _native.behavior_bytes == uint.MaxValue ? null : (int)_native.behavior_bytes;
            set => _native.behavior_bytes = value == null ? uint.MaxValue : Limit(value.Value);
        }

        /// <summary>The copies of thoughts that each character can remember. Only a load raises it.</summary>
        public int Thoughts { get => (int)_native.thoughts; set => _native.thoughts = Limit(value); }

        /// <summary>The longest id, target or subject, in bytes of UTF-8. Only a load raises it.</summary>
        public int NameLength { get => (int)_native.name_length; set => _native.name_length = Limit(value); }

        /// <summary>The longest reason, in bytes of UTF-8. Only a load raises it.</summary>
        public int ReasonLength { get => (int)_native.reason_length; set => _native.reason_length = Limit(value); }

        internal mien_world_options Native => _native;

        private static uint Limit(int value) =>
            value >= 0
                ? (uint)value
                : throw new ArgumentOutOfRangeException(nameof(value), "A limit can't be negative.");
    }
}
