using System;
using System.Collections.Generic;
using System.Text;

namespace Mien.Tests
{
    internal sealed class MemoryStore : IStore
    {
        public Dictionary<string, string> Texts { get; } = new();

        /// <summary>Runs before each call, and may throw.</summary>
        public Action? Before { get; set; }

        public bool TryRead(string key, Span<byte> buffer, out int size)
        {
            Before?.Invoke();
            bool found = Texts.TryGetValue(key, out string? text);
            size = Encoding.UTF8.GetByteCount(text ?? "");
            if (found && size <= buffer.Length) Encoding.UTF8.GetBytes(text, buffer);
            return found;
        }

        public void Write(string key, ReadOnlySpan<byte> text)
        {
            Before?.Invoke();
            Texts[key] = Encoding.UTF8.GetString(text);
        }

        public void Remove(string key)
        {
            Before?.Invoke();
            Texts.Remove(key);
        }
    }
}
