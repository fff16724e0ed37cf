using System;
using System.Collections.Generic;
using System.Text;

namespace Mien.Native
{
    /// <summary>
    /// An array that a call fills. The call sets <see cref="Count"/> to all that there is, fit or not.
    /// </summary>
    internal unsafe struct Room<T> where T : unmanaged
    {
        public T* Data;
        public nuint Capacity;
        public nuint Count;

        public ReadOnlySpan<T> Items => new(Data, checked((int)Count));
    }

    /// <summary>Memory for the arguments and results of one call. All of it stays in place until the reset.</summary>
    internal sealed unsafe class Arena : IDisposable
    {
        private const int LargestKept = 4 << 20;
        private static readonly UTF8Encoding s_strictUtf8 = new(false, throwOnInvalidBytes: true);

        private readonly List<NativeBuffer> _outgrown = new();
        private NativeBuffer? _current;
        private nuint _used;

        public T* Take<T>(nuint count) where T : unmanaged
        {
            nuint size = checked(count * (nuint)sizeof(T) + 8) / 8 * 8;
            if (_current == null || size > _current.Size - _used)
            {
                var larger = new NativeBuffer(checked(size + 2 * (_current?.Size ?? 0)));
                if (_current != null) _outgrown.Add(_current);
                (_current, _used) = (larger, 0);
            }
            _used += size;
            return (T*)(_current.Data + _used - size);
        }

        public Room<T> Room<T>(nuint capacity) where T : unmanaged
        {
            T* data = Take<T>(capacity);
            // In a list of structs that may grow, the first tells the size of all.
            *(uint*)data = (uint)sizeof(T);
            return new Room<T> { Data = data, Capacity = capacity };
        }

        /// <summary>Null is empty. Half of a surrogate pair is refused, since two ids might become one.</summary>
        public mien_text Text(string? text)
        {
            try
            {
                return Encode(text, s_strictUtf8);
            }
            catch (EncoderFallbackException cause)
            {
                throw new MienException(Status.BadText, "A text has half of a surrogate pair.", cause);
            }
        }

        /// <summary>For what a player or a model says, where half of a surrogate pair becomes U+FFFD.</summary>
        public mien_text Speech(string? text) => Encode(text, Encoding.UTF8);

        public void Reset()
        {
            _used = 0;
            if (_outgrown.Count > 0)
            {
                foreach (NativeBuffer buffer in _outgrown) buffer.Dispose();
                _outgrown.Clear();
            }
            if (_current == null || _current.Size <= LargestKept) return;
            _current.Dispose();
            _current = null;
        }

        public void Dispose()
        {
            Reset();
            _current?.Dispose();
            _current = null;
        }

        private mien_text Encode(string? text, Encoding encoding)
        {
            if (string.IsNullOrEmpty(text)) return default;
            int capacity = text.Length <= 1024 ? 3 * text.Length : encoding.GetByteCount(text);
            byte* data = Take<byte>((nuint)capacity);
            fixed (char* chars = text)
            {
                int size = encoding.GetBytes(chars, text.Length, data, capacity);
                return new mien_text { data = data, size = (nuint)size };
            }
        }
    }
}
