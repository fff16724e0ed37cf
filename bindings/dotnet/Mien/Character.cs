using System;
using System.Text;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>
    /// A spawned character of one world. It is a handle, to copy freely, and stays valid through growth and reloads.
    /// Once the character is removed, calls throw with <see cref="Status.StaleCharacter"/>. The default is no one.
    /// </summary>
    public readonly unsafe partial struct Character : IEquatable<Character>
    {
        private readonly World? _world;
        private readonly string? _id;

        internal Character(World world, mien_character handle, string id) =>
            (_world, Handle, _id) = (world, handle, id);

        public World World =>
            _world ?? throw new InvalidOperationException("This Character is the default, which is no one.");

        /// <summary>It can still be read after the character is removed. It is empty for no one.</summary>
        public string Id => _id ?? "";

        /// <summary>False for no one, for a removed character and in a disposed world.</summary>
        public bool IsAlive
        {
            get
            {
                if (_world == null || _world.IsDisposed) return false;
                using Call call = _world.Enter();
                return mien_id_of(call.World, Handle).size != 0;
            }
        }

        internal mien_character Handle { get; }

        public static bool operator ==(Character left, Character right) => left.Equals(right);

        public static bool operator !=(Character left, Character right) => !left.Equals(right);

        /// <summary>
        /// Its action is cancelled, and its scripts' <c>finally</c> steps run. What others feel toward its id stays.
        /// </summary>
        public void Remove()
        {
            using Call call = World.Enter();
            World.NoteDeparture(this);
            while (call.Retry(mien_remove(call.World, Handle), Id)) { }
        }

        /// <summary>Its save, as JSON. It is keyed by name, so it outlives edits of the catalog.</summary>
        public string Export()
        {
            using Call call = World.Enter();
            Room<byte> room = call.TextRoom();
            Status status;
            do status = mien_export_character(call.World, Handle, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, Id));
            return Encoding.UTF8.GetString(room.Items);
        }

        /// <summary>Replaces all that is saved, or throws a <see cref="SaveException"/> and changes nothing.</summary>
        public void Import(string save)
        {
            using Call call = World.Enter();
            World.Import(call, this, call.Text(save));
        }

        public bool Equals(Character other) => _world == other._world && KeyOf(Handle) == KeyOf(other.Handle);

        public override bool Equals(object? obj) => obj is Character other && Equals(other);

        public override int GetHashCode() => KeyOf(Handle).GetHashCode();

        public override string ToString() => Id;

        internal static ulong KeyOf(mien_character who) => (ulong)who.generation << 32 | who.index;

        internal mien_character HandleIn(World world) =>
            World == world ? Handle : throw new ArgumentException($"'{Id}' is a character of another world.");

        private void Check(Status status, string? name = null) => MienException.Check(status, Subject(status, name));

        private bool Retry(in Call call, Status status, string? name = null) =>
            call.Retry(status, Subject(status, name));

        private string Subject(Status status, string? name) =>
            name == null || status == Status.StaleCharacter ? Id : name;
    }
}
