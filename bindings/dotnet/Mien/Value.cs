using System;
using System.Globalization;
using Mien.Native;

namespace Mien
{
    /// <summary>
    /// A fact's or a parameter's value, made from a bool, a number, a string or a point. An <c>integer</c> is a number,
    /// a <c>target</c> and a <c>choice</c> are texts, and null is none. Reading it as another kind throws.
    /// </summary>
    public readonly struct Value : IEquatable<Value>
    {
        // A number or a boolean lies in X.
        private readonly Point3 _numbers;
        private readonly string? _text;

        private Value(ValueKind kind, Point3 numbers, string? text = null) =>
            (Kind, _numbers, _text) = (kind, numbers, text);

        internal Value(in mien_value value, string text) =>
            this = value.kind switch
            {
                ValueKind.Boolean => (Value)(value.boolean != 0),
                ValueKind.Number => (Value)value.number,
                ValueKind.Text => (Value)text,
                ValueKind.Point => (Value)new Point3(value.point),
                _ => None,
            };

        public static Value None => default;

        public ValueKind Kind { get; }

        public bool Boolean => As(ValueKind.Boolean)._numbers.X != 0;

        public double Number => As(ValueKind.Number)._numbers.X;

        /// <summary>Null for none.</summary>
        public string? Text => Kind == ValueKind.None ? null : As(ValueKind.Text)._text;

        /// <summary>Null for none.</summary>
        public Point3? Point => Kind == ValueKind.None ? null : As(ValueKind.Point)._numbers;

        public static implicit operator Value(bool boolean) =>
            new(ValueKind.Boolean, new Point3(boolean ? 1 : 0, 0, 0));

        public static implicit operator Value(double number) => new(ValueKind.Number, new Point3(number, 0, 0));

        public static implicit operator Value(string? text) => text == null ? None : new(ValueKind.Text, default, text);

        public static implicit operator Value(Point3 point) => new(ValueKind.Point, point);

        public static bool operator ==(Value left, Value right) => left.Equals(right);

        public static bool operator !=(Value left, Value right) => !left.Equals(right);

        public bool Equals(Value other) => Kind == other.Kind && _numbers == other._numbers && _text == other._text;

        public override bool Equals(object? obj) => obj is Value other && Equals(other);

        public override int GetHashCode() => HashCode.Combine((uint)Kind, _numbers, _text);

        public override string ToString() => Kind switch
        {
            ValueKind.Boolean => Boolean ? "true" : "false",
            ValueKind.Number => Number.ToString(CultureInfo.InvariantCulture),
            ValueKind.Point => _numbers.ToString(),
            _ => _text ?? "none",
        };

        internal mien_value ToNative(Arena arena) => Kind switch
        {
            ValueKind.Boolean => new mien_value { kind = Kind, boolean = Imports.Flag(Boolean) },
            ValueKind.Number => new mien_value { kind = Kind, number = Number },
            _ => new mien_value { kind = Kind, text = arena.Text(_text), point = _numbers.Native },
        };

        private Value As(ValueKind kind) =>
            Kind == kind ? this : throw new InvalidOperationException($"The value is of kind {Kind}, not {kind}.");
    }
}
