using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    public sealed unsafe partial class World
    {
        private readonly Journal? _journal;
        private BlobWatch? _watch;

        /// <summary>Null until <see cref="StartAutosave"/>.</summary>
        public Autosave? Autosave { get; private set; }

        /// <summary>The world's save, as JSON. It is keyed by name, so it outlives edits of the catalog.</summary>
        public string Export()
        {
            using Call call = Enter();
            return Encoding.UTF8.GetString(Export(call));
        }

        /// <summary>The same, as UTF-8.</summary>
        public void Export(Stream destination)
        {
            using Call call = Enter();
            destination.Write(Export(call));
        }

        /// <summary>
        /// Replaces the clock and all characters, or throws a <see cref="SaveException"/> and changes nothing.
        /// </summary>
        public void Import(string save)
        {
            using Call call = Enter();
            Import(call, default, call.Text(save));
        }

        /// <inheritdoc cref="Import(string)"/>
        public void Import(ReadOnlySpan<byte> utf8)
        {
            using Call call = Enter();
            fixed (byte* data = utf8) Import(call, default, new mien_text { data = data, size = (nuint)utf8.Length });
        }

        /// <summary>Copies the world's memory, for rollback. Filling a snapshot again makes no garbage.</summary>
        public Snapshot TakeSnapshot(Snapshot? reused = null)
        {
            using Call call = Enter();
            Snapshot snapshot = reused ?? new Snapshot();
            nuint size = mien_snapshot_size(call.World);
            if ((nuint)snapshot.Bytes.Length != size) snapshot.Bytes = new byte[size];
            fixed (byte* data = snapshot.Bytes) MienException.Check(mien_take_snapshot(call.World, data, size));
            (snapshot.Source, snapshot.Behind) = (this, _behind);
            snapshot.Backlog = _events.Backlog.ToArray();
            snapshot.Departed.Clear();
            foreach (KeyValuePair<ulong, string> each in _departed) snapshot.Departed.Add(each);
            return snapshot;
        }

        /// <summary>Playing on equals never having stopped. It fits only the same blob and limits.</summary>
        public void RestoreSnapshot(Snapshot snapshot)
        {
            using Call call = Enter();
            // Those events speak of the other world's characters.
            if (snapshot.Source != this && snapshot.Backlog.Length > 0) throw MienException.Of(Status.EventsWaiting);
            fixed (byte* data = snapshot.Bytes)
            {
                MienException.Check(mien_restore_snapshot(call.World, data, (nuint)snapshot.Bytes.Length));
            }
            _behind = snapshot.Behind;
            _events.Backlog.Clear();
            foreach (Action raise in snapshot.Backlog) _events.Backlog.Enqueue(raise);
            _departed.Clear();
            foreach ((ulong key, string id) in snapshot.Departed) _departed[key] = id;
        }

        /// <summary>
        /// Goes on with another catalog. All carries over by name, and characters and actions stay valid. If it throws,
        /// the world plays on with the old one.
        /// </summary>
        public void Reload(Catalog catalog)
        {
            using Call call = Enter();
            Rebuild(call, catalog ?? throw new ArgumentNullException(nameof(catalog)), _limits);
        }

        /// <summary>Has <c>Update</c> reload the blob at this path whenever it changes. Null stops that.</summary>
        public void Watch(string? path)
        {
            using Call call = Enter();
            BlobWatch? watch = path == null ? null : new BlobWatch(call, path);
            _watch?.Dispose();
            _watch = watch;
        }

        /// <summary>
        /// Has <c>Update</c> keep each character, and the world's facts and clock, in a store. With none, nothing is
        /// read or written until one is installed.
        /// </summary>
        public Autosave StartAutosave(IStore? store, AutosaveOptions? options = null)
        {
            using (Call call = Enter())
            {
                if (Autosave != null) throw new InvalidOperationException("The world has an autosave already.");
                var autosave = new Autosave(this, options ?? new AutosaveOptions());
                autosave.Create(call, _limits.characters);
                Autosave = autosave;
            }
            if (store != null) Autosave.Install(store);
            return Autosave;
        }

        /// <summary>Flushes it and goes on without. If the flush throws, the autosave stays.</summary>
        public void StopAutosave()
        {
            using Call call = Enter();
            if (Autosave == null) return;
            Autosave.Flush(call);
            MienException.Check(mien_autosave_detach(call.World));
            Autosave.Free();
            Autosave = null;
        }

        /// <summary>Writes the rest of the journal and records no more, so that its stream can be closed.</summary>
        public void StopJournal()
        {
            using Call call = Enter();
            if (_journal?.Stop() is MienException failure) throw failure;
        }

        /// <summary>Loads a character's save, or with the default character the world's.</summary>
        internal void Import(in Call call, Character who, mien_text save)
        {
            bool isWorld = who == default;
            mien_character each = default;
            while (isWorld && mien_next_character(call.World, &each) == Status.Ok) NoteDeparture(call.Character(each));
            while (true)
            {
                var fault = new mien_save_fault { struct_size = SizeOf<mien_save_fault>() };
                Status status = isWorld
                    ? mien_import_world_with_fault(call.World, save, &fault)
                    : mien_import_character_with_fault(call.World, who.Handle, save, &fault);
                if (status == Status.Ok && isWorld) _behind = 0;
                if (status == Status.Ok) return;
                var refusal = new SaveException(status, isWorld ? null : who.Id, fault);
                if (!MakeRoom(call, refusal)) throw refusal;
            }
        }

        internal bool MakeRoom(in Call call, SaveException refusal) =>
            refusal.Limit == null || refusal.Status == Status.EventsFull
                ? refusal.Status is Status.EventsFull or Status.MidInstant && MakeRoom(refusal.Status)
                : Grow(call, refusal.Limit, (ulong)refusal.Needed);

        private static ReadOnlySpan<byte> Export(in Call call)
        {
            Room<byte> room = call.TextRoom();
            while (call.Enlarge(mien_export_world(call.World, room.Data, room.Capacity, &room.Count), ref room)) { }
            return room.Items;
        }

        private MienException? ReloadIfChanged()
        {
            if (_watch == null) return null;
            using Call call = Enter();
            try
            {
                if (_watch.Poll(call, _realTime) is Catalog catalog) Rebuild(call, catalog, _limits);
                return null;
            }
            catch (MienException failure)
            {
                return failure;
            }
        }

        private MienException? WriteJournal()
        {
            if (_journal == null) return null;
            using Call call = Enter();
            return _journal.Write();
        }
    }

    /// <summary>
    /// A copy of a world's memory. Its content is trusted, so it can't be read from a file or the network.
    /// </summary>
    public sealed class Snapshot
    {
        internal Snapshot() { }

        internal byte[] Bytes { get; set; } = Array.Empty<byte>();

        internal World? Source { get; set; }

        internal long Behind { get; set; }

        internal Action[] Backlog { get; set; } = Array.Empty<Action>();

        internal List<KeyValuePair<ulong, string>> Departed { get; } = new();
    }
}
