using System;
using System.IO;
using static Mien.Native.Imports;

namespace Mien.Native
{
    /// <summary>
    /// Moves what a world records to a stream. Its memory must outlive the world, even once it has stopped.
    /// </summary>
    internal sealed unsafe class Journal : IDisposable
    {
        private readonly NativeBuffer _memory;
        private Stream? _stream;

        public Journal(Stream stream, int bytes)
        {
            _stream = stream;
            _memory = new NativeBuffer((nuint)Math.Max(bytes, 0));
            mien_journal* journal;
            Status status = mien_journal_create(_memory.Data, _memory.Size, &journal);
            MienException.Check(status, nameof(WorldOptions.JournalBytes));
            Handle = journal;
        }

        public mien_journal* Handle { get; }

        /// <summary>After a failure it records no more, so each is given once.</summary>
        public MienException? Write()
        {
            if (_stream == null) return null;
            void* bytes;
            nuint size;
            Status status = mien_journal_drain(Handle, &bytes, &size);
            MienException? failure = status == Status.JournalFull ? MienException.Of(status) : null;
            try
            {
                _stream.Write(new ReadOnlySpan<byte>(bytes, (int)size));
                // A journal is wanted most after a crash.
                _stream.Flush();
            }
            catch (Exception cause)
            {
                failure = new MienException(Status.FileFailed, $"The journal has stopped. {cause.Message}", cause);
                mien_journal_stop(Handle);
            }
            if (failure != null || status != Status.Ok) _stream = null;
            return failure;
        }

        public MienException? Stop()
        {
            mien_journal_stop(Handle);
            return Write();
        }

        public void Dispose() => _memory.Dispose();
    }
}
