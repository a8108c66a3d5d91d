#nullable enable

namespace Throng
{
    public sealed partial class Rules
    {
        public uint FindCounter(string name)
        {
            Api.RulesFindCounter(Handle, Utf8.Borrow(name), out uint counter);
            return counter;
        }

        public uint FindAbility(string name)
        {
            Api.RulesFindAbility(Handle, Utf8.Borrow(name), out uint ability);
            return ability;
        }

        public string GetCounterName(uint counter) => Api.RulesGetCounterName(Handle, counter);

        public string GetAbilityName(uint ability) => Api.RulesGetAbilityName(Handle, ability);

        /// <summary>A counter's row in one team's tables.</summary>
        public CounterInfo GetCounterInfo(uint counter, Team team = Team.None)
        {
            Api.RulesGetCounterInfo(Handle, counter, (uint)team, out CounterInfo info);
            return info;
        }

        public AbilityInfo GetAbilityInfo(uint ability, Team team = Team.None)
        {
            Api.RulesGetAbilityInfo(Handle, ability, (uint)team, out AbilityInfo info);
            return info;
        }

        /// <summary>What it costs beside gold. Each has only its amount and its counter.</summary>
        public CounterValue[] GetAbilityCost(uint ability, Team team = Team.None) =>
            Lists.ToArray<CounterValue>(room => { Api.RulesGetAbilityCost(Handle, ability, (uint)team, room, out int count); return count; });
    }
}
