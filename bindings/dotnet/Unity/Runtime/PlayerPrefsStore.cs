using System;
using System.Text;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>
    /// Keeps saves in <c>PlayerPrefs</c>, for a small cast or a platform with no files. Each write makes strings and
    /// saves all preferences, so a <see cref="FileStore"/> is lighter on a frame.
    /// </summary>
    public sealed class PlayerPrefsStore : IStore
    {
        private readonly string _prefix;

        /// <param name="slot">Stores with different slots share no key.</param>
        public PlayerPrefsStore(string slot) => _prefix = $"mien/{Uri.EscapeDataString(slot)}/";

        public bool TryRead(string key, Span<byte> buffer, out int size)
        {
            size = 0;
            if (!PlayerPrefs.HasKey(NameOf(key))) return false;
            string text = PlayerPrefs.GetString(NameOf(key));
            size = Encoding.UTF8.GetByteCount(text);
            if (size <= buffer.Length) Encoding.UTF8.GetBytes(text, buffer);
            return true;
        }

        public void Write(string key, ReadOnlySpan<byte> text)
        {
            PlayerPrefs.SetString(NameOf(key), Encoding.UTF8.GetString(text));
            // Otherwise Unity writes only on quitting, and a crash would lose the whole session.
            PlayerPrefs.Save();
        }

        public void Remove(string key)
        {
            PlayerPrefs.DeleteKey(NameOf(key));
            PlayerPrefs.Save();
        }

        // An id may be any text, and a preference's name goes into a registry, XML or a property list.
        private string NameOf(string key) => _prefix + Uri.EscapeDataString(key);
    }
}
