using System;
using static Mien.Native.Imports;

namespace Mien.Native
{
    /// <summary>A blob's file, which is read again when it changes.</summary>
    internal sealed unsafe class BlobWatch : IDisposable
    {
        private const long MicrosecondsBetweenPolls = 250_000;

        private readonly string _path;
        private readonly NativeBuffer _memory = new(mien_watched_file_bytes_needed());
        private readonly mien_watched_file* _file;
        private long _nextPoll;

        public BlobWatch(in Call call, string path)
        {
            _path = path;
            mien_watched_file* file;
            MienException.Check(mien_watched_file_watch(call.Text(path), _memory.Data, _memory.Size, &file), path);
            _file = file;
        }

        /// <summary>
        /// Gives the file's catalog if that has become another than the world's. A bad blob throws once.
        /// </summary>
        public Catalog? Poll(in Call call, long realTime)
        {
            if (realTime < _nextPoll) return null;
            _nextPoll = realTime + MicrosecondsBetweenPolls;
            if (mien_watched_file_changed(_file) == 0) return null;
            Room<byte> room = call.TextRoom();
            Status status;
            do status = mien_watched_file_read(_file, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, _path));
            return call.Catalog.HasBlob(room.Items) ? null : Catalog.Open(room.Items, _path);
        }

        public void Dispose() => _memory.Dispose();
    }
}
