using System;
using System.Collections.Generic;

namespace Mien.Native
{
    /// <summary>
    /// The ids of one list of a catalog. Callers hold names alone, since an id would silently mean another thing after
    /// a reload.
    /// </summary>
    internal sealed class NameTable
    {
        private readonly Dictionary<string, uint> _ids = new(StringComparer.Ordinal);
        private readonly Status _unknown;

        public NameTable(IEnumerable<string> names, Func<mien_text, uint> find, Status unknown)
        {
            _unknown = unknown;
            using var arena = new Arena();
            foreach (string name in names) _ids[name] = find(arena.Text(name));
        }

        public uint this[string name] =>
            _ids.TryGetValue(name ?? throw new ArgumentNullException(nameof(name)), out uint id)
                ? id
                : throw MienException.Of(_unknown, name);
    }
}
