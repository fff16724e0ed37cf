using System;

namespace Mien
{
    /// <summary>A parameter's name and value. A pair such as <c>("force", 3)</c> converts to one.</summary>
    public readonly struct Argument
    {
        [ThreadStatic]
        private static Argument[]? s_list;

        public Argument(string name, Value value) =>
            (Name, Value) = (name ?? throw new ArgumentNullException(nameof(name)), value);

        public string Name { get; }

        public Value Value { get; }

        public static implicit operator Argument((string Name, Value Value) pair) => new(pair.Name, pair.Value);

        public override string ToString() => $"{Name}: {Value}";

        /// <summary>
        /// In place of <c>params</c>, which makes garbage. It is valid until this thread's next list.
        /// </summary>
        internal static ReadOnlySpan<Argument> List(Argument first, Argument second, Argument third, Argument fourth)
        {
            Argument[] list = s_list ??= new Argument[4];
            (list[0], list[1], list[2], list[3]) = (first, second, third, fourth);
            return list;
        }
    }
}
