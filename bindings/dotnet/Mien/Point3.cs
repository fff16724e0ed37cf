using System;
using Mien.Native;

namespace Mien
{
    /// <summary>In meters; right-handed, with Y up.</summary>
    public readonly struct Point3 : IEquatable<Point3>
    {
        public Point3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        internal Point3(in mien_point point) : this(point.x, point.y, point.z) { }

        public double X { get; }

        public double Y { get; }

        public double Z { get; }

        internal mien_point Native => new() { x = X, y = Y, z = Z };

        public static bool operator ==(Point3 left, Point3 right) => left.Equals(right);

        public static bool operator !=(Point3 left, Point3 right) => !left.Equals(right);

        public bool Equals(Point3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        public override bool Equals(object? obj) => obj is Point3 other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(X, Y, Z);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }
}
