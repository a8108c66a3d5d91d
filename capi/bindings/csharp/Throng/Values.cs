#nullable enable
using System;

namespace Throng
{
    public partial struct Vec3 : IEquatable<Vec3>
    {
        public Vec3(float x, float y, float z) => (X, Y, Z) = (x, y, z);

        public static bool operator ==(Vec3 a, Vec3 b) => a.Equals(b);

        public static bool operator !=(Vec3 a, Vec3 b) => !a.Equals(b);

        /// <summary>The point that lies this fraction of the way from one to the other, for drawing.</summary>
        public static Vec3 Lerp(Vec3 from, Vec3 to, float fraction) => new Vec3(
            from.X + ((to.X - from.X) * fraction),
            from.Y + ((to.Y - from.Y) * fraction),
            from.Z + ((to.Z - from.Z) * fraction));

        public readonly bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        public override readonly bool Equals(object? obj) => obj is Vec3 other && Equals(other);

        public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Vec2
    {
        public Vec2(float x, float z) => (X, Z) = (x, z);
    }

    public partial struct BlockPoint
    {
        public BlockPoint(int x, int y, int z) => (X, Y, Z) = (x, y, z);
    }

    public partial struct BlockRun
    {
        public BlockRun(uint count, uint material) => (Count, Material) = (count, material);
    }

    public partial struct Stat
    {
        public Stat(uint key, double value) : this() => (Key, Value) = (key, value);

        public Stat(string name, double value) : this(FindKey(name), value) { }

        public readonly string Name => Api.StatGetName(Key);

        /// <summary>The key of a stat such as "move_speed". It is the same for all rules.</summary>
        public static uint FindKey(string name)
        {
            Api.StatFind(Utf8.Borrow(name), out uint key);
            return key;
        }
    }

    public partial struct Obstacle
    {
        public static Obstacle Box(Vec3 min, Vec3 max) => new Obstacle { BoxMin = min, BoxMax = max };

        public static Obstacle Cylinder(Vec3 foot, float radius, float height) =>
            new Obstacle { Position = foot, Radius = radius, Height = height };

        /// <summary>Its outline goes beside it.</summary>
        public static Obstacle Prism(float bottom, float top) => Box(new Vec3(0, bottom, 0), new Vec3(0, top, 0));
    }

    public partial struct Command
    {
        /// <summary>The duration of an effect that lasts until it is removed.</summary>
        public const long Forever = Native.THRONG_FOREVER;
    }

    public partial struct CounterInfo
    {
        /// <summary>Whether units of this kind have it.</summary>
        public readonly bool IsOn(Kind kind) => ((Kinds >> (int)kind) & 1) != 0;
    }

    public partial struct Unit
    {
        /// <summary>Whether it has all these flags. On Mono, <c>Flags.HasFlag</c> may make garbage.</summary>
        public readonly bool Has(UnitFlags flags) => (Flags & flags) == flags;
    }
}
