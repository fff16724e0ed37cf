using System;
using System.Collections.Generic;
using static Mien.Native.Imports;

namespace Mien.Native
{
    /// <summary>
    /// One use of a world. Until it is disposed it keeps other calls out, keeps the world from being finalized, and
    /// keeps what it has converted in place.
    /// </summary>
    internal readonly unsafe ref struct Call
    {
        private const int UsualTextSize = 8192;
        private const int UsualListSize = 64;

        private readonly World _owner;

        public Call(World owner) => _owner = owner;

        /// <summary>Read it anew after <see cref="Retry"/>, since a world that grows moves.</summary>
        public mien_world* World => _owner.Handle;

        public Catalog Catalog => _owner.Catalog;

        public Arena Arena => _owner.Arena;

        public static List<T> Emptied<T>(List<T>? list)
        {
            list?.Clear();
            return list ?? new List<T>();
        }

        public void Dispose() => _owner.Leave();

        /// <summary>Whether the call lacked room that has now been made. Any other failure throws.</summary>
        public bool Retry(Status status, string? subject = null)
        {
            if (status == Status.Ok) return false;
            return _owner.MakeRoom(status) ? true : throw MienException.Of(status, subject);
        }

        public Room<byte> TextRoom() => Arena.Room<byte>(UsualTextSize);

        public Room<T> ListRoom<T>() where T : unmanaged => Arena.Room<T>(UsualListSize);

        /// <summary>
        /// Whether the result did not fit in the room, which has now been enlarged. A failure throws.
        /// </summary>
        public bool Enlarge<T>(Status status, ref Room<T> room, string? subject = null) where T : unmanaged
        {
            if (status != Status.BufferTooSmall) MienException.Check(status, subject);
            if (room.Count <= room.Capacity) return false;
            room = Arena.Room<T>(room.Count);
            return true;
        }

        public mien_text Text(string? text) => Arena.Text(text);

        public mien_text* Texts(IReadOnlyList<string>? texts, out nuint count)
        {
            count = (nuint)(texts?.Count ?? 0);
            mien_text* native = Arena.Take<mien_text>(count);
            for (int index = 0; index < (int)count; index++) native[index] = Text(texts![index]);
            return native;
        }

        public mien_value Native(in Value value) => value.ToNative(Arena);

        /// <summary>An argument that is <c>default</c> is left out.</summary>
        public mien_argument* Native(ReadOnlySpan<Argument> arguments, out nuint count)
        {
            mien_argument* native = Arena.Take<mien_argument>((nuint)arguments.Length);
            count = 0;
            foreach (ref readonly Argument each in arguments)
            {
                if (each.Name == null) continue;
                native[count++] = new mien_argument { name = Text(each.Name), value = Native(each.Value) };
            }
            return native;
        }

        public string String(mien_text text) => _owner.Strings.Get(Bytes(text));

        public string? StringOrNull(mien_text text) => text.size == 0 ? null : String(text);

        public Value Value(in mien_value value) => new(value, String(value.text));

        public Character Character(mien_character who) => _owner.CharacterOf(who);
    }
}
