using System;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    public sealed class AutosaveOptions
    {
        /// <summary>
        /// The real time between rounds of writing. Null is 10 seconds, and less than a second is a second.
        /// </summary>
        public TimeSpan? Debounce { get; set; }

        /// <summary>
        /// The largest save of one character, in bytes. Null is 65,536. A larger one is neither read nor replaced.
        /// </summary>
        public int? SaveSize { get; set; }
    }

    /// <summary>
    /// Keeps each character of one world in a store, under its id, and the world's facts and clock beside them. Where a
    /// call takes an id, null stands for the world. It belongs to its world, whose <c>Update</c> and <c>Dispose</c>
    /// drive it.
    /// </summary>
    [SuppressMessage("Design", "CA1001", Justification = "Its world frees it.")]
    public sealed unsafe class Autosave
    {
        private readonly World _world;
        private readonly mien_autosave_options _options;
        private readonly StoreCalls _calls;
        private NativeBuffer? _memory;
        private mien_autosave* _handle;

        internal Autosave(World world, AutosaveOptions options)
        {
            if (options.SaveSize <= 0)
            {
                throw new ArgumentOutOfRangeException(nameof(options), "SaveSize must be positive.");
            }
            _world = world;
            _calls = new StoreCalls(world.Strings);
            _options = new mien_autosave_options
            {
                struct_size = SizeOf<mien_autosave_options>(),
                save_size = (uint)(options.SaveSize ?? 0),
                debounce = options.Debounce is TimeSpan debounce ? Math.Max(Microseconds(debounce), 1) : 0,
            };
        }

        public IStore? Store => _calls.Store;

        /// <summary>How far its world can grow before it has to be made anew.</summary>
        internal long MostCharacters { get; private set; }

        /// <summary>
        /// The next frame or flush loads everything from this store. Flush before you change to another.
        /// </summary>
        public void Install(IStore store)
        {
            using Call call = Enter();
            _calls.Store = store ?? throw new ArgumentNullException(nameof(store));
            Install();
        }

        /// <summary>Loads who is new and writes all that has changed, now: for quitting or suspending.</summary>
        public void Flush()
        {
            using Call call = Enter();
            Flush(call, null);
        }

        /// <summary>
        /// The same for one character. Call it after spawning one whose state you need before the next frame.
        /// </summary>
        public void Flush(Character who)
        {
            using Call call = Enter();
            Flush(call, who.HandleIn(_world));
        }

        /// <summary>Whether a flush has something left to do for this character.</summary>
        public bool IsDirty(Character who)
        {
            using Call call = Enter();
            return mien_autosave_is_dirty(_handle, call.World, who.HandleIn(_world)) != 0;
        }

        /// <summary>What the store holds for an id. It writes nothing.</summary>
        public SaveState Check(string? id)
        {
            using Call call = Enter();
            using StoreCalls.Scope scope = _calls.Serve();
            SaveState state;
            Check(mien_autosave_check(_handle, call.Text(id), &state), id);
            return state;
        }

        /// <summary>The numbers of the saves that have been copied aside.</summary>
        public int[] ListCopies(string? id)
        {
            using Call call = Enter();
            using StoreCalls.Scope scope = _calls.Serve();
            Room<uint> room = call.ListRoom<uint>();
            do Check(mien_autosave_list_copies(_handle, call.Text(id), room.Data, room.Capacity, &room.Count), id);
            while (call.Enlarge(Status.Ok, ref room));
            return room.Items.ToArray().Select(number => (int)number).ToArray();
        }

        /// <summary>To go back to a character's copy, pass it to <c>Character.Import</c>.</summary>
        public string ReadCopy(string? id, int number)
        {
            using Call call = Enter();
            using StoreCalls.Scope scope = _calls.Serve();
            mien_text text;
            Check(mien_autosave_read_copy(_handle, call.Text(id), unchecked((uint)number), &text), id);
            return NewString(text);
        }

        public void ClearCopies(string? id)
        {
            using Call call = Enter();
            using StoreCalls.Scope scope = _calls.Serve();
            Check(mien_autosave_clear_copies(_handle, call.Text(id)), id);
        }

        /// <summary>Removes the save and its copies. A living character is written again once it changes.</summary>
        public void Clear(string? id)
        {
            using Call call = Enter();
            using StoreCalls.Scope scope = _calls.Serve();
            Check(mien_autosave_clear(_handle, call.Text(id)), id);
        }

        internal void Create(in Call call, uint characters)
        {
            mien_autosave_options options = _options;
            nuint size;
            MienException.Check(mien_autosave_bytes_needed(call.World, &options, &size));
            var memory = new NativeBuffer(size);
            mien_autosave* autosave;
            MienException.Check(mien_autosave_create(call.World, &options, memory.Data, size, &autosave));
            Free();
            _memory = memory;
            _handle = autosave;
            MostCharacters = 2L * characters + 1024;
            if (Store != null) Install();
        }

        /// <summary>After a flush, for a world that has outgrown it.</summary>
        internal void Renew(in Call call, uint characters)
        {
            Create(call, characters);
            if (Store == null) return;
            // A new autosave would load everyone, and so start their actions again. It leaves alone those that the game
            // has restored.
            using var snapshot = new NativeBuffer(mien_snapshot_size(call.World));
            MienException.Check(mien_take_snapshot(call.World, snapshot.Data, snapshot.Size));
            MienException.Check(mien_restore_snapshot(call.World, snapshot.Data, snapshot.Size));
        }

        internal void Free()
        {
            _handle = null;
            _memory?.Dispose();
        }

        internal MienException? Update(long realTime)
        {
            using Call call = Enter();
            try
            {
                SaveException? failure;
                using (_calls.Serve()) failure = Failure(mien_autosave_update(_handle, call.World, realTime));
                if (failure == null || !_world.MakeRoom(call, failure)) return failure;
                // An update would not try again until its next round, and the character would play unloaded until then.
                Flush(call);
                return null;
            }
            catch (MienException failure)
            {
                return failure;
            }
        }

        /// <summary>For when the autosave ends, where having no store is no failure.</summary>
        internal void Flush(in Call call)
        {
            if (Store != null) Flush(call, null);
        }

        private void Flush(in Call call, mien_character? who)
        {
            while (true)
            {
                using StoreCalls.Scope scope = _calls.Serve();
                SaveException? failure = Failure(who == null
                    ? mien_autosave_flush(_handle, call.World)
                    : mien_autosave_flush_character(_handle, call.World, who.Value));
                if (failure == null) return;
                if (!_world.MakeRoom(call, failure)) throw failure;
            }
        }

        private Call Enter() => _handle != null ? _world.Enter() : throw new ObjectDisposedException(nameof(Autosave));

        private void Install()
        {
            mien_store table = StoreCalls.Table;
            MienException.Check(mien_autosave_install(_handle, &table));
        }

        private void Check(Status status, string? id)
        {
            if (status != Status.Ok) throw new SaveException(status, id, default, _calls.Thrown);
        }

        private SaveException? Failure(Status status)
        {
            if (status == Status.Ok) return null;
            var fault = new mien_autosave_fault { struct_size = SizeOf<mien_autosave_fault>() };
            MienException.Check(mien_autosave_last_fault(_handle, &fault));
            var room = new mien_save_fault { limit = fault.limit, needed = fault.needed };
            return new SaveException(status, fault.id.size == 0 ? null : NewString(fault.id), room, _calls.Thrown);
        }
    }
}
