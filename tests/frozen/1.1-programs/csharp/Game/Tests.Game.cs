using System;
using System.IO;
using System.Linq;
using Throng;

// A game's own rules: counters, abilities, signals and changes to the tables.
internal static partial class Tests
{
    private const uint Bob = 2;

    private static Rules Game() =>
        new Rules(File.ReadAllBytes(Environment.GetEnvironmentVariable("THRONG_ROOT") + "/tests/frozen/1.1-programs/game.json"));

    private static WorldEvent[] StepAndPoll(World world, long ticks = 1)
    {
        var events = new WorldEvent[64];
        world.Step(ticks);
        return events.Take(world.PollEvents(events, out _)).ToArray();
    }

    public static void EachTypedCommandOfAGameDoesWhatItsJsonDoes()
    {
        using Rules rules = Game();
        using World typed = new World(rules), written = new World(rules);
        uint bolt = rules.FindAbility("bolt");
        Team green = rules.FindTeam("green");
        void Compare(CommandBatch batch, string json)
        {
            Check(typed.Submit(batch) && written.SubmitJson(Json("{'do': " + json + "}")), json);
            string events = rules.ToJson(StepAndPoll(typed));
            Check(events == rules.ToJson(StepAndPoll(written)) && !events.Contains("rejected"), json);
            Check(typed.GetHash() == written.GetHash(), json);
        }
        void Same(Command command, string json, string name = "") => Compare(new CommandBatch().Add(command, name), json);

        Same(Command.SetCounter(rules.FindCounter("mana"), 150_250, Ann), "'set_counter', 'counter': 'mana', 'amount': 150.25, 'unit': 1");
        Same(Command.AddCounter(rules.FindCounter("lives"), -2000, team: green, mustPay: true),
            "'add_counter', 'counter': 'lives', 'amount': -2, 'team': 'green', 'must_pay': true");
        Same(Command.Cast(Ann, bolt, Bob), "'cast', 'unit': 1, 'ability': 'bolt', 'target': 2");
        Same(Command.Cast(Bob, bolt, new Vec3()), "'cast', 'unit': 2, 'ability': 'bolt', 'to': [0, 0, 0]");
        Same(Command.Signal(Ann, Bob, new Vec3(1, 2, 3), -500),
            "'signal', 'name': 'hé', 'unit': 1, 'target': 2, 'to': [1, 2, 3], 'amount': -0.5", "hé");
        Same(Command.AddEffect(Ann, rules.FindEffect("belt"), source: Bob), "'add_effect', 'unit': 1, 'effect': 'belt', 'source': 2");
        Same(Command.Sleep(Ann), "'sleep', 'unit': 1");
        Same(Command.Wake(Ann), "'wake', 'unit': 1");
        Same(Command.Damage(Bob, 9_999_000), "'damage', 'unit': 2, 'amount': 9999");
        Same(Command.Respawn(Bob, new Vec3()), "'respawn', 'unit': 2, 'to': [0, 0, 0]");
        Compare(new CommandBatch().AddTableChange(Command.SetTable(), "tables.minions.melee", Json("{'hp': 0.5}")),
            "'set_table', 'path': 'tables.minions.melee', 'value': {'hp': 0.5}");
        Same(Command.EndMatch(Team.None), "'end_match', 'winner': 'draw'");
    }

    public static void RulesDescribeCountersAndAbilities()
    {
        using Rules rules = Game();
        uint mana = rules.FindCounter("MANA"), bolt = rules.FindAbility("bolt");
        Equal(("mana", "bolt"), (rules.GetCounterName(mana), rules.GetAbilityName(bolt)));
        CounterInfo info = rules.GetCounterInfo(mana);
        Equal((100_000L, 200_000L, true, false), (info.Start, info.Max, info.IsOn(Kind.Monster), info.IsOn(Kind.Wolf)));
        Equal(7000L, rules.GetCounterInfo(rules.FindCounter("lives"), Team.Red).Start);
        Equal((60L, 30L), (rules.GetAbilityInfo(bolt).Cooldown, rules.GetAbilityInfo(bolt, Team.Red).Cooldown));
        CounterValue price = rules.GetAbilityCost(bolt, Team.Red).Single();
        Equal((mana, 10_000L), (price.Counter, price.Amount));
        Equal("unit skill_shots", $"{info.Keeper.GetName()} {Limit.SkillShots.GetName()}");
    }

    public static void ACastShowsInCountersCooldownsAndSkillShots()
    {
        using Rules rules = Game();
        using var world = new World(rules);
        uint mana = rules.FindCounter("mana"), bolt = rules.FindAbility("bolt");
        Command cast = Command.Cast(Ann, bolt, new Vec3(9, 0, 0));
        cast.Tag = ulong.MaxValue;
        world.Submit(cast);
        WorldEvent told = StepAndPoll(world, 3).Single(happened => happened.Type == WorldEventType.Cast);
        Equal((bolt, ulong.MaxValue, ""), (told.Detail, told.CommandTag, told.Name));

        var counters = Array.Empty<CounterValue>();
        var cooldowns = Array.Empty<Cooldown>();
        var shots = Array.Empty<SkillShot>();
        Equal((39_500L, 100_000L), (world.GetCounters(ref counters, mana)[0].Amount, world.GetCounters(mana, Bob).Single().Amount));
        Equal((61L, false), (world.GetCooldowns(ref cooldowns)[0].Ready, cooldowns[0].CanPay));
        Equal((Bob, true), (world.GetCooldowns(Bob)[0].Unit, cooldowns[2].CanPay));
        Equal((11f, new Vec3(15, 0, 0)), (world.GetSkillShots(ref shots)[0].Left, world.GetSkillShots().Single().Velocity));
    }

    public static void ASignalHasItsNameEffectsStackAndAReplayGivesItsCommands()
    {
        using Rules rules = Game();
        using var world = new World(rules);
        string name = new string('é', 31) + "!";
        Command belt = Command.AddEffect(Ann, rules.FindEffect("belt"));
        world.Submit(new CommandBatch().Add(Command.Signal(), name).Add(belt).Add(belt)
            .AddTableChange(Command.SetTable(), "tables.minions.melee.hp", "250"));
        using var replay = new Replay(Record(world, 2));
        Equal(name, StepAndPoll(world).Single(happened => happened.Type == WorldEventType.Signal).Name);
        ActiveEffect effect = world.GetUnitEffects(Ann).Single();
        Equal((0L, 2u), (effect.Until, effect.Stacks));
        using Rules changed = world.GetRules();
        Equal(250.0, changed.GetTypeStats(rules.FindType("melee")).Single(stat => stat.Name == "hp").Value);
        Equal((4, 0), (replay.GetCommandsJson(1).Length, replay.GetCommandsJson(2).Length));
        Check(replay.GetCommandsJson(1)[0].Contains(name));
    }
}
