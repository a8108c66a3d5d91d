#nullable enable
using System;

namespace Throng
{
    public sealed partial class World
    {
        /// <summary>Every unit of a kind, in id order, in a new array. Dead heroes and ruins are among them.</summary>
        public Unit[] GetUnits(Kind kind = Kind.Any) => Lists.ToArray<Unit>(room => GetUnits(room, kind));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetUnits(Span<Unit> units, Kind kind = Kind.Any)
        {
            Api.WorldGetUnits(Handle, (uint)kind, units, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<Unit> GetUnits(ref Unit[] buffer, Kind kind = Kind.Any)
        {
            int count = GetUnits(buffer, kind);
            if (Lists.Grow(ref buffer, count)) GetUnits(buffer, kind);
            return buffer.AsSpan(0, count);
        }

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetUnitsInRadius(Span<Unit> units, Vec3 centre, float radius, Kind kind = Kind.Any)
        {
            Api.WorldGetUnitsInRadius(Handle, (uint)kind, centre, radius, units, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<Unit> GetUnitsInRadius(ref Unit[] buffer, Vec3 centre, float radius, Kind kind = Kind.Any)
        {
            int count = GetUnitsInRadius(buffer, centre, radius, kind);
            if (Lists.Grow(ref buffer, count)) GetUnitsInRadius(buffer, centre, radius, kind);
            return buffer.AsSpan(0, count);
        }

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetTransforms(Span<UnitTransform> transforms, Kind kind = Kind.Any)
        {
            Api.WorldGetTransforms(Handle, (uint)kind, transforms, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<UnitTransform> GetTransforms(ref UnitTransform[] buffer, Kind kind = Kind.Any)
        {
            int count = GetTransforms(buffer, kind);
            if (Lists.Grow(ref buffer, count)) GetTransforms(buffer, kind);
            return buffer.AsSpan(0, count);
        }

        /// <summary>Writes a transform at the start of each instance that fits, and leaves the rest of it alone.
        /// Returns how many there are in all.</summary>
        public unsafe int GetInstances<T>(Span<T> instances, Kind kind = Kind.Any) where T : unmanaged
        {
            Error error;
            nuint count = 0;
            fixed (T* first = instances)
            {
                Api.Check(Native.throng_world_get_transforms(Handle, (uint)kind, (UnitTransform*)first, (nuint)sizeof(T),
                    (nuint)instances.Length, &count, &error), &error);
            }
            return (int)count;
        }

        /// <summary>Writes the shots in flight that fit, and returns how many there are in all.</summary>
        public int GetProjectiles(Span<Projectile> projectiles)
        {
            Api.WorldGetProjectiles(Handle, projectiles, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<Projectile> GetProjectiles(ref Projectile[] buffer)
        {
            int count = GetProjectiles(buffer);
            if (Lists.Grow(ref buffer, count)) GetProjectiles(buffer);
            return buffer.AsSpan(0, count);
        }

        /// <summary>The lowest id with this name, or <see cref="Status.NotFound"/>.</summary>
        public uint FindUnit(string name)
        {
            Api.WorldFindUnit(Handle, Utf8.Borrow(name), out uint id);
            return id;
        }

        /// <summary>Every id with this name, rising. There may be none.</summary>
        public uint[] FindUnits(string name) =>
            Lists.ToArray<uint>(room => { Api.WorldFindUnits(Handle, Utf8.Borrow(name), room, out int count); return count; });

        /// <summary>An id that has gone is <see cref="Status.NotFound"/>, here and in the other calls about one unit.</summary>
        public Unit GetUnit(uint id)
        {
            Api.WorldGetUnit(Handle, id, out Unit unit);
            return unit;
        }

        /// <summary>False, with no exception, if the unit has gone.</summary>
        public unsafe bool TryGetUnit(uint id, out Unit unit)
        {
            Error error;
            Unit found = default;
            Status status = Native.throng_world_get_unit(Handle, id, &found, (nuint)sizeof(Unit), &error);
            unit = found;
            return status != Status.NotFound && Api.Check(status, &error) == Status.Ok;
        }

        /// <summary>Empty if it has none.</summary>
        public string GetUnitName(uint id) =>
            Utf8.Read(room => { Api.WorldGetUnitName(Handle, id, room, out int length); return length; });

        /// <summary>Its stats as they stand after its level, <c>set_stats</c> and effects.</summary>
        public Stat[] GetUnitStats(uint id) => Lists.ToArray<Stat>(room => GetUnitStats(room, id));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetUnitStats(Span<Stat> stats, uint id)
        {
            Api.WorldGetUnitStats(Handle, id, stats, out int count);
            return count;
        }

        /// <summary>In order of name.</summary>
        public ActiveEffect[] GetUnitEffects(uint id) => Lists.ToArray<ActiveEffect>(room => GetUnitEffects(room, id));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetUnitEffects(Span<ActiveEffect> effects, uint id)
        {
            Api.WorldGetUnitEffects(Handle, id, effects, out int count);
            return count;
        }

        public TeamInfo GetTeam(Team team)
        {
            Api.WorldGetTeam(Handle, (uint)team, out TeamInfo info);
            return info;
        }

        public Relation GetTeamRelation(Team team, Team other)
        {
            Api.WorldGetTeamRelation(Handle, (uint)team, (uint)other, out uint relation);
            return (Relation)relation;
        }

        public Relation GetUnitRelation(uint id, uint other)
        {
            Api.WorldGetUnitRelation(Handle, id, other, out uint relation);
            return (Relation)relation;
        }

        /// <summary>The order that it is carrying out, and then those in its queue.</summary>
        public UnitOrder[] GetUnitOrders(uint id) => Lists.ToArray<UnitOrder>(room => GetUnitOrders(room, id));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetUnitOrders(Span<UnitOrder> orders, uint id)
        {
            Api.WorldGetUnitOrders(Handle, id, orders, out int count);
            return count;
        }

        /// <summary>What it waits for, and where it is going.</summary>
        public Intent GetUnitIntent(uint id)
        {
            Api.WorldGetUnitIntent(Handle, id, out Intent intent);
            return intent;
        }

        public Hero GetHero(uint id)
        {
            Api.WorldGetHero(Handle, id, out Hero hero);
            return hero;
        }

        public Wolf GetWolf(uint id)
        {
            Api.WorldGetWolf(Handle, id, out Wolf wolf);
            return wolf;
        }

        /// <summary>The name of its favourite treat, whether or not that is in a table.</summary>
        public string GetWolfTreat(uint id) =>
            Utf8.Read(room => { Api.WorldGetWolfTreat(Handle, id, room, out int length); return length; });

        /// <summary>Its stored data as SNBT, which a spawn reads back.</summary>
        public string GetWolfData(uint id) =>
            Utf8.Read(room => { Api.WorldGetWolfData(Handle, id, room, out int length); return length; });
    }
}
