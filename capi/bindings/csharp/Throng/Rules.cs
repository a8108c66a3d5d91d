#nullable enable
using System;
using System.Collections.Generic;

namespace Throng
{
    /// <summary>A scenario with its tables and map, resolved. It never changes, and any number of worlds may share it.</summary>
    public sealed partial class Rules : IDisposable
    {
        /// <summary>Reads a scenario. Each line of <paramref name="overrides"/> edits it first, as in
        /// <c>tables.minions.melee.hp=450</c>.</summary>
        public Rules(string json, string overrides = "") : this(Utf8.Encode(json), overrides) { }

        /// <summary>The same from the bytes of a file, in UTF-8 or UTF-16.</summary>
        public Rules(ReadOnlySpan<byte> file, string overrides = "")
        {
            Library.RequireAbi();
            Api.RulesCreate(file, Utf8.Encode(overrides), out RulesHandle handle);
            Handle = handle;
        }

        /// <summary>For a scenario that has <c>include</c>. <paramref name="read"/> gets a path from the scenario's
        /// folder, and gives that file's bytes.</summary>
        public static Rules WithIncludes(byte[] file, Func<string, byte[]> read, string overrides = "")
        {
            Library.RequireAbi();
            var names = new HashSet<string>();
            var files = new List<IncludedFile>();
            var text = new Pile<byte>();
            void ReadThoseOf(byte[] json, string includer)
            {
                string lines = Utf8.Read(room =>
                {
                    Api.ScenarioGetIncludes(json, Utf8.Encode(includer), room, out int length);
                    return length;
                });
                foreach (string name in lines.Split('\n', StringSplitOptions.RemoveEmptyEntries))
                {
                    if (!names.Add(name)) continue;
                    byte[] content = read(name);
                    files.Add(new IncludedFile { Name = text.Add(Utf8.Encode(name)), Content = text.Add(content) });
                    ReadThoseOf(content, name);
                }
            }
            ReadThoseOf(file, "");
            Api.RulesCreateWithIncludes(file, Utf8.Encode(overrides), files.ToArray(), text.Items, out RulesHandle made);
            return new Rules(made);
        }

        internal Rules(RulesHandle handle) => Handle = handle;

        public RulesInfo Info { get { Api.RulesGetInfo(Handle, out RulesInfo info); return info; } }

        /// <summary>A hash of everything but the seed, for peers to compare before they play.</summary>
        public ulong Fingerprint { get { Api.RulesGetFingerprint(Handle, out ulong hash); return hash; } }

        /// <summary>All zeros where there is none.</summary>
        public HeightMap HeightMap { get { Api.RulesGetHeightMap(Handle, out HeightMap map); return map; } }

        internal RulesHandle Handle { get; }

        /// <summary>Worlds made from these rules live on.</summary>
        public void Dispose() => Handle.Dispose();

        /// <summary>New rules: these with more obstacles, and with this height map unless it has no columns.</summary>
        public Rules WithTerrain(IEnumerable<(Obstacle Shape, string Name)>? obstacles = null, HeightMap heightMap = default,
            ReadOnlySpan<float> heights = default)
        {
            var shapes = new List<Obstacle>();
            var names = new Pile<byte>();
            foreach ((Obstacle shape, string name) in obstacles ?? Array.Empty<(Obstacle, string)>())
            {
                Obstacle named = shape;
                named.Name = names.Add(Utf8.Borrow(name));
                shapes.Add(named);
            }
            Api.RulesCreateWithTerrain(Handle, heightMap, heights, shapes.ToArray(), names.Items, out RulesHandle made);
            return new Rules(made);
        }

        /// <summary>The scenario with every table and default written out.</summary>
        public string ToJson() => Utf8.Read(room => { Api.RulesGetJson(Handle, room, out int length); return length; });

        /// <summary>Events of a world with these rules, as JSON Lines.</summary>
        public string ToJson(ReadOnlySpan<WorldEvent> events)
        {
            WorldEvent[] copy = events.ToArray();
            return Utf8.Read(room => { Api.EventsGetJson(Handle, copy, room, out int length); return length; });
        }

        /// <summary>The kind is needed only if two kinds have a type of this name.</summary>
        public uint FindType(string name, Kind kind = Kind.Any)
        {
            Api.RulesFindType(Handle, (uint)kind, Utf8.Borrow(name), out uint type);
            return type;
        }

        public uint FindLane(string name)
        {
            Api.RulesFindLane(Handle, Utf8.Borrow(name), out uint lane);
            return lane;
        }

        public uint FindEffect(string name)
        {
            Api.RulesFindEffect(Handle, Utf8.Borrow(name), out uint effect);
            return effect;
        }

        public uint FindItem(string name)
        {
            Api.RulesFindItem(Handle, Utf8.Borrow(name), out uint item);
            return item;
        }

        /// <summary>A scenario's own teams are the numbers after <see cref="Team.Red"/>.</summary>
        public Team FindTeam(string name)
        {
            Api.RulesFindTeam(Handle, Utf8.Borrow(name), out uint team);
            return (Team)team;
        }

        public string GetTeamName(Team team) => Api.RulesGetTeamName(Handle, (uint)team);

        public LaneInfo GetLaneInfo(uint lane)
        {
            Api.RulesGetLaneInfo(Handle, lane, out LaneInfo info);
            return info;
        }

        public string GetTypeName(uint type) => Api.RulesGetTypeName(Handle, type);

        public string GetLaneName(uint lane) => Api.RulesGetLaneName(Handle, lane);

        public string GetEffectName(uint effect) => Api.RulesGetEffectName(Handle, effect);

        public string GetItemName(uint item) => Api.RulesGetItemName(Handle, item);

        public UnitTypeInfo GetTypeInfo(uint type)
        {
            Api.RulesGetTypeInfo(Handle, type, out UnitTypeInfo info);
            return info;
        }

        /// <summary>A type's row in one team's tables.</summary>
        public Stat[] GetTypeStats(uint type, Team team = Team.None) =>
            Lists.ToArray<Stat>(room => { Api.RulesGetTypeStats(Handle, type, (uint)team, room, out int count); return count; });

        /// <summary>From its first team's end to the other's.</summary>
        public Vec3[] GetWaypoints(uint lane) =>
            Lists.ToArray<Vec3>(room => { Api.RulesGetWaypoints(Handle, lane, room, out int count); return count; });

        /// <summary>Row by row: rows run along z, and each row along x.</summary>
        public float[] GetHeights() =>
            Lists.ToArray<float>(room => { Api.RulesGetHeights(Handle, room, out int count); return count; });
    }
}
