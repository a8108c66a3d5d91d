#nullable enable

namespace Throng
{
    // Each method fills in what its verb needs. Set the other fields, such as Tick and Tag, on the result.
    // Names and stats go beside a command, to World.Submit or CommandBatch.Add.
    public partial struct Command
    {
        public static Command Spawn(Kind kind, Vec3 position, uint type = 0, Team team = Team.None, uint owner = 0) => new Command
        {
            Verb = Verb.Spawn,
            Kind = kind,
            Position = position,
            Flags = CommandFlags.HasPosition,
            Type = type,
            Team = team,
            Other = owner,
        };

        public static Command Remove(uint unit) => Of(Verb.Remove, unit);

        public static Command Stop(uint unit) => Of(Verb.Stop, unit);

        /// <summary>The unit walks there.</summary>
        public static Command Move(uint unit, Vec3 to) => At(Verb.Move, unit, to);

        /// <summary>The unit is there for this tick: for a hero that your own physics moves.</summary>
        public static Command Place(uint unit, Vec3 to, Vec3 heading = default, Vec3 velocity = default)
        {
            Command command = At(Verb.Place, unit, to);
            (command.Heading, command.Velocity) = (heading, velocity);
            return command;
        }

        public static Command Attack(uint unit, uint target) => Of(Verb.Attack, unit, target);

        public static Command Damage(uint unit, long thousandths, uint source = 0, DamageType type = DamageType.Physical) =>
            new Command { Verb = Verb.Damage, Unit = unit, Amount = thousandths, Other = source, DamageType = type };

        public static Command Heal(uint unit, long thousandths) => Of(Verb.Heal, unit, amount: thousandths);

        public static Command AddGold(uint unit, long gold) => Of(Verb.AddGold, unit, amount: gold);

        public static Command AddXp(uint unit, long xp) => Of(Verb.AddXp, unit, amount: xp);

        public static Command AddEffect(uint unit, uint effect, long ticks, uint source = 0) =>
            new Command { Verb = Verb.AddEffect, Unit = unit, Effect = effect, Duration = ticks, Other = source };

        public static Command RemoveEffect(uint unit, uint effect) =>
            new Command { Verb = Verb.RemoveEffect, Unit = unit, Effect = effect };

        public static Command Knockback(uint unit, Vec3 by) => At(Verb.Knockback, unit, by);

        /// <summary>Give the stats beside it.</summary>
        public static Command SetStats(uint unit) => Of(Verb.SetStats, unit);

        public static Command SetLeader(uint unit, uint leader) => Of(Verb.SetLeader, unit, leader);

        public static Command SetWeather(Weather weather) => new Command { Verb = Verb.Weather, Weather = weather };

        public static Command Sit(uint wolf) => Of(Verb.Sit, wolf);

        public static Command Follow(uint wolf) => Of(Verb.Follow, wolf);

        /// <summary>The wolf guards the place where it stands.</summary>
        public static Command Guard(uint wolf) => Of(Verb.Guard, wolf);

        public static Command Guard(uint wolf, Vec3 post) => At(Verb.Guard, wolf, post);

        public static Command Tame(uint wolf, uint owner) => Of(Verb.Tame, wolf, owner);

        /// <summary>For an item that is in no table, give 0 here and its name beside the command.</summary>
        public static Command Feed(uint wolf, uint item) => new Command { Verb = Verb.Feed, Unit = wolf, Item = item };

        public static Command Breed(uint wolf, uint partner) => Of(Verb.Breed, wolf, partner);

        public static Command AddObstacle(in Obstacle obstacle) => new Command
        {
            Verb = Verb.AddObstacle,
            BoxMin = obstacle.BoxMin,
            BoxMax = obstacle.BoxMax,
            Position = obstacle.Position,
            Radius = obstacle.Radius,
            Height = obstacle.Height,
        };

        /// <summary>Give the name beside it.</summary>
        public static Command RemoveObstacle() => Of(Verb.RemoveObstacle, 0);

        private static Command Of(Verb verb, uint unit, uint other = 0, long amount = 0) =>
            new Command { Verb = verb, Unit = unit, Other = other, Amount = amount };

        private static Command At(Verb verb, uint unit, Vec3 position) =>
            new Command { Verb = verb, Unit = unit, Position = position, Flags = CommandFlags.HasPosition };
    }
}
