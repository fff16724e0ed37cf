using System;
using System.Threading;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>
    /// Characters, their clock and the native memory that holds them. Use it from one thread at a time; a call that
    /// overlaps another throws. Separate worlds may run side by side.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private NativeBuffer _memory;
        private int _busy;

        public World(Catalog catalog, WorldOptions? options = null)
        {
            Catalog = catalog ?? throw new ArgumentNullException(nameof(catalog));
            options ??= new WorldOptions();
            _grows = options.Grows;
            _events = new EventQueue(this);

            mien_world_options limits = options.Native;
            nuint size;
            MienException.Check(mien_world_bytes_needed(catalog.Handle, &limits, &size));
            _memory = new NativeBuffer(size);
            _journal = options.Journal == null ? null : new Journal(options.Journal, options.JournalBytes);
            mien_world* world;
            MienException.Check(_journal == null
                ? mien_world_create(catalog.Handle, &limits, _memory.Data, size, &world)
                : mien_journal_create_world(_journal.Handle, catalog.Handle, &limits, _memory.Data, size, &world));
            Adopt(world, limits);
        }

        /// <summary>The catalog that it runs on now. A reload replaces it.</summary>
        public Catalog Catalog { get; private set; }

        public bool IsDisposed => Handle == null;

        internal mien_world* Handle { get; private set; }

        internal Arena Arena { get; } = new();

        internal StringCache Strings { get; } = new();

        /// <summary>
        /// Flushes the autosave and the journal, and frees the memory. A failure to write goes to <see cref="Failed"/>.
        /// A world that is never disposed is freed by the collector, with nothing flushed.
        /// </summary>
        public void Dispose()
        {
            if (IsDisposed) return;
            MienException? unsaved = null, unrecorded;
            using (Call call = Enter())
            {
                try
                {
                    Autosave?.Flush(call);
                }
                catch (MienException failure)
                {
                    unsaved = failure;
                }
                unrecorded = _journal?.Stop();
                Handle = null;
                Autosave?.Free();
                Autosave = null;
                _watch?.Dispose();
                _journal?.Dispose();
                _memory.Dispose();
                Arena.Dispose();
            }
            Report(unsaved);
            Report(unrecorded);
            if (!_isRaising) ThrowWhatWasCaught();
        }

        internal Call Enter()
        {
            if (Interlocked.Exchange(ref _busy, 1) != 0)
            {
                throw new InvalidOperationException(
                    "The world is busy with another call. Use it from one thread at a time, and not from a store.");
            }
            if (!IsDisposed) return new Call(this);
            Volatile.Write(ref _busy, 0);
            throw new ObjectDisposedException(nameof(World));
        }

        internal void Leave()
        {
            Arena.Reset();
            Volatile.Write(ref _busy, 0);
        }
    }
}
