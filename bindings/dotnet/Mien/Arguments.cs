using System;
using Mien.Native;

namespace Mien
{
    /// <summary>
    /// The arguments of an action, a cue or a reply, in the order of their declaration. An event's can be read until
    /// its handlers have returned, and throw after that; <see cref="Copy"/> gives ones that last.
    /// </summary>
    public readonly struct Arguments
    {
        private readonly Buffer? _buffer;
        private readonly int _version;

        private Arguments(Buffer buffer, int count) => (_buffer, _version, Count) = (buffer, buffer.Version, count);

        public int Count { get; }

        private ReadOnlySpan<Argument> Items =>
            _buffer == null || _buffer.Version == _version
                ? new ReadOnlySpan<Argument>(_buffer?.Items, 0, Count)
                : throw new InvalidOperationException(
                    "An event's arguments can be read only while it is being handled. To keep them, call Copy().");

        public Argument this[int index] => Items[index];

        /// <summary>A name that is not declared throws.</summary>
        public Value this[string name] =>
            TryGet(name, out Value value) ? value : throw MienException.Of(Status.BadParams, name);

        public bool TryGet(string name, out Value value)
        {
            foreach (ref readonly Argument each in Items)
            {
                if (each.Name != name) continue;
                value = each.Value;
                return true;
            }
            value = Value.None;
            return false;
        }

        public Arguments Copy() => new(new Buffer { Items = ToArray() }, Count);

        public Argument[] ToArray() => Items.ToArray();

        public Enumerator GetEnumerator() => new(this);

        public override string ToString() => string.Join(", ", ToArray());

        public struct Enumerator
        {
            private readonly Arguments _arguments;
            private int _index;

            internal Enumerator(Arguments arguments) => (_arguments, _index) = (arguments, -1);

            public readonly Argument Current => _arguments[_index];

            public bool MoveNext() => ++_index < _arguments.Count;
        }

        internal sealed class Buffer
        {
            public Argument[] Items { get; set; } = Array.Empty<Argument>();

            public int Version { get; private set; }

            public void Expire() => Version = unchecked(Version + 1);

            public unsafe Arguments Fill(in Call call, mien_argument* arguments, nuint count)
            {
                if (count == 0) return default;
                if ((nuint)Items.Length < count) Items = new Argument[count];
                for (nuint index = 0; index < count; index++)
                {
                    Items[index] = new Argument(call.String(arguments[index].name), call.Value(arguments[index].value));
                }
                return new Arguments(this, (int)count);
            }
        }
    }
}
