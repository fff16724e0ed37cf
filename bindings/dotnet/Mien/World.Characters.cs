using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    public sealed unsafe partial class World
    {
        /// <summary>The ids of removed characters, for the events of theirs that still wait.</summary>
        private readonly Dictionary<ulong, string> _departed = new();

        /// <summary>The living characters. One may be removed in the loop.</summary>
        public CharacterList Characters => new(this);

        /// <param name="id">Any text that no living character has. Others name this one by it.</param>
        /// <param name="character">One of the catalog's. With none, it just has every axis.</param>
        /// <param name="options">What differs from the catalog's character.</param>
        public Character Spawn(string id, string? character = null, SpawnOptions? options = null)
        {
            using Call call = Enter();
            mien_text nativeId = call.Text(id), kind = call.Text(character);
            mien_spawn_options native = options?.ToNative(call) ?? default;
            mien_character who;
            Status status;
            do status = mien_spawn(call.World, nativeId, kind, options == null ? null : &native, &who);
            while (call.Retry(status, status == Status.UnknownCharacter ? character : id));
            return new Character(this, who, id);
        }

        /// <summary>The living character with this id. It throws if there is none.</summary>
        public Character FindCharacter(string id) =>
            TryFindCharacter(id, out Character who) ? who : throw MienException.Of(Status.UnknownCharacter, id);

        public bool TryFindCharacter(string id, out Character character)
        {
            using Call call = Enter();
            mien_character who;
            bool found = mien_find_character(call.World, call.Text(id), &who) == Status.Ok;
            character = found ? new Character(this, who, id) : default;
            return found;
        }

        internal Character CharacterOf(mien_character who)
        {
            if (Character.KeyOf(who) == 0) return default;
            string id = Strings.Get(Bytes(mien_id_of(Handle, who)));
            return new Character(this, who, id.Length > 0 ? id : _departed.GetValueOrDefault(Character.KeyOf(who), ""));
        }

        internal void NoteDeparture(Character who) => _departed[Character.KeyOf(who.Handle)] = who.Id;
    }

    /// <summary>
    /// What differs from the catalog's character. Traits are added to its own; the rest replaces what it says.
    /// </summary>
    public sealed class SpawnOptions
    {
        public IReadOnlyList<string>? Traits { get; set; }

        /// <summary>The name that texts call it by.</summary>
        public string? Subject { get; set; }

        /// <summary>The cases of <see cref="Subject"/>, under names such as "genitive".</summary>
        public IReadOnlyDictionary<string, string>? Forms { get; set; }

        public Gender Gender { get; set; }

        public string? Language { get; set; }

        internal unsafe mien_spawn_options ToNative(in Call call)
        {
            var native = new mien_spawn_options
            {
                struct_size = SizeOf<mien_spawn_options>(),
                gender = Gender,
                subject = call.Text(Subject),
                language = call.Text(Language),
            };
            native.traits = call.Texts(Traits, out native.trait_count);
            if (Forms == null) return native;
            KeyValuePair<string, string>[] forms = Forms.ToArray();
            native.forms = call.Arena.Take<mien_name_form>((nuint)forms.Length);
            foreach ((string form, string text) in forms)
            {
                native.forms[native.form_count++] = new() { form = call.Text(form), text = call.Text(text) };
            }
            return native;
        }
    }

    /// <summary>The living characters of a world. A <c>foreach</c> over it makes no garbage.</summary>
    public readonly struct CharacterList : IEnumerable<Character>
    {
        private readonly World _world;

        internal CharacterList(World world) => _world = world;

        public Enumerator GetEnumerator() => new(_world);

        IEnumerator<Character> IEnumerable<Character>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<Character>
        {
            private readonly World _world;

            internal Enumerator(World world) => (_world, Current) = (world, default);

            public Character Current { get; private set; }

            readonly object IEnumerator.Current => Current;

            public unsafe bool MoveNext()
            {
                using Call call = _world.Enter();
                mien_character who = Current.Handle;
                if (mien_next_character(call.World, &who) != Status.Ok) return false;
                Current = call.Character(who);
                return true;
            }

            public void Reset() => Current = default;

            public readonly void Dispose() { }
        }
    }
}
