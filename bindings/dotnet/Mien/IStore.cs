using System;

namespace Mien
{
    /// <summary>
    /// Where an autosave keeps its saves: texts in UTF-8, under keys. To fail, throw: the exception reaches the game
    /// inside a <see cref="SaveException"/>, and the work is tried again later. A store must not call the world.
    /// </summary>
    public interface IStore
    {
        /// <summary>
        /// Gives the text's size, and copies the text if it fits. False says that there surely is none, so never give
        /// it for a read that failed.
        /// </summary>
        bool TryRead(string key, Span<byte> buffer, out int size);

        /// <summary>Must leave the old text or the new one, whole, whatever happens.</summary>
        void Write(string key, ReadOnlySpan<byte> text);

        /// <summary>A key that is not there is no failure.</summary>
        void Remove(string key);
    }
}
