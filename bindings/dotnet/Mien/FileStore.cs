using System;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Runtime.InteropServices;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>
    /// A store with a file for each key, in one folder, which is made when it is needed. It writes a temporary file,
    /// flushes it to the disk and renames it. There is nothing to dispose.
    /// </summary>
    [SuppressMessage("Design", "CA1001", Justification = "It holds only a little memory.")]
    public sealed unsafe class FileStore : IStore
    {
        private readonly Arena _arena = new();
        private readonly NativeBuffer _memory = new(mien_file_store_bytes_needed());
        private readonly mien_file_store* _files;
        private readonly void* _context;
        private readonly mien_store_get _get;
        private readonly mien_store_set _set;
        private readonly mien_store_remove _remove;

        public FileStore(string folder)
        {
            Folder = folder;
            mien_file_store* files;
            MienException.Check(mien_file_store_open(_arena.Text(folder), _memory.Data, _memory.Size, &files), folder);
            var calls = new mien_store { struct_size = SizeOf<mien_store>() };
            MienException.Check(mien_file_store_calls(files, &calls));
            _files = files;
            _context = calls.context;
            _get = Marshal.GetDelegateForFunctionPointer<mien_store_get>(calls.get);
            _set = Marshal.GetDelegateForFunctionPointer<mien_store_set>(calls.set);
            _remove = Marshal.GetDelegateForFunctionPointer<mien_store_remove>(calls.remove);
        }

        public string Folder { get; }

        public bool TryRead(string key, Span<byte> buffer, out int size)
        {
            lock (_arena)
            {
                nuint found = 0;
                Status status;
                fixed (byte* data = buffer) status = _get(_context, Key(key), data, (nuint)buffer.Length, &found);
                size = (int)Math.Min(found, int.MaxValue);
                Check(status == Status.NotStored ? Status.Ok : status, key);
                return status == Status.Ok;
            }
        }

        public void Write(string key, ReadOnlySpan<byte> text)
        {
            lock (_arena)
            {
                fixed (byte* data = text)
                {
                    Check(_set(_context, Key(key), new mien_text { data = data, size = (nuint)text.Length }), key);
                }
            }
        }

        public void Remove(string key)
        {
            lock (_arena) Check(_remove(_context, Key(key)), key);
        }

        private mien_text Key(string key)
        {
            _arena.Reset();
            return _arena.Text(key);
        }

        private void Check(Status status, string key)
        {
            int error = mien_file_store_last_error(_files);
            GC.KeepAlive(_memory);
            if (status != Status.Ok) throw new IOException($"'{key}' in '{Folder}' failed with errno {error}.");
        }
    }
}
