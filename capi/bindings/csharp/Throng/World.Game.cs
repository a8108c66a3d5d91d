#nullable enable
using System;

namespace Throng
{
    public sealed partial class World
    {
        /// <summary>The world's and the teams', and then the units' in id order. A counter other than 0 asks for that
        /// one alone, and a unit other than 0 only for that unit's own.</summary>
        public CounterValue[] GetCounters(uint counter = 0, uint unit = 0) =>
            Lists.ToArray<CounterValue>(room => GetCounters(room, counter, unit));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetCounters(Span<CounterValue> counters, uint counter = 0, uint unit = 0)
        {
            Api.WorldGetCounters(Handle, counter, unit, counters, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<CounterValue> GetCounters(ref CounterValue[] buffer, uint counter = 0, uint unit = 0)
        {
            int count = GetCounters(buffer, counter, unit);
            if (Lists.Grow(ref buffer, count)) GetCounters(buffer, counter, unit);
            return buffer.AsSpan(0, count);
        }

        /// <summary>Every ability of every unit, or of one, in id order and then as its type lists them.</summary>
        public Cooldown[] GetCooldowns(uint unit = 0) => Lists.ToArray<Cooldown>(room => GetCooldowns(room, unit));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetCooldowns(Span<Cooldown> cooldowns, uint unit = 0)
        {
            Api.WorldGetCooldowns(Handle, unit, cooldowns, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<Cooldown> GetCooldowns(ref Cooldown[] buffer, uint unit = 0)
        {
            int count = GetCooldowns(buffer, unit);
            if (Lists.Grow(ref buffer, count)) GetCooldowns(buffer, unit);
            return buffer.AsSpan(0, count);
        }

        /// <summary>Those in flight, in id order.</summary>
        public SkillShot[] GetSkillShots() => Lists.ToArray<SkillShot>(room => GetSkillShots(room));

        /// <summary>Writes those that fit, and returns how many there are in all.</summary>
        public int GetSkillShots(Span<SkillShot> shots)
        {
            Api.WorldGetSkillShots(Handle, shots, out int count);
            return count;
        }

        /// <summary>Replaces the buffer if it is too short, and returns the part that was filled.</summary>
        public Span<SkillShot> GetSkillShots(ref SkillShot[] buffer)
        {
            int count = GetSkillShots(buffer);
            if (Lists.Grow(ref buffer, count)) GetSkillShots(buffer);
            return buffer.AsSpan(0, count);
        }
    }
}
