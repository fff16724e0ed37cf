using System;
using System.Collections.Generic;
using System.Text;

namespace Mien.Native
{
    /// <summary>
    /// Gives the same string for the same UTF-8, so that results can hold plain strings and make no garbage.
    /// </summary>
    internal sealed class StringCache
    {
        private const int BytesPerEntry = 100;

        private readonly Dictionary<long, (byte[] Utf8, string Text)> _entries = new();
        private long _bytes;

        /// <summary>Past about so many bytes it starts afresh, since a game may make up texts without end.</summary>
        public long Budget { get; set; }

        public string Get(ReadOnlySpan<byte> utf8)
        {
            if (utf8.IsEmpty) return "";
            // FNV-1a. Two texts with one hash merely take turns.
            long hash = unchecked((long)14695981039346656037);
            foreach (byte each in utf8) hash = unchecked((hash ^ each) * 1099511628211);
            if (_entries.TryGetValue(hash, out var entry) && utf8.SequenceEqual(entry.Utf8)) return entry.Text;

            if (_bytes > Budget)
            {
                _entries.Clear();
                _bytes = 0;
            }
            _bytes += BytesPerEntry + 3L * utf8.Length;
            string text = Encoding.UTF8.GetString(utf8);
            _entries[hash] = (utf8.ToArray(), text);
            return text;
        }
    }
}
