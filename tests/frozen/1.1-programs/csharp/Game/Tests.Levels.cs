using System;
using System.Linq;
using Throng;

// Levels as arrays, the commands that change them, and bodies on them.
internal static partial class Tests
{
    private const string Second = @"{""behaviour"": 2}";
    private static readonly Vec2[] Wedge = { new Vec2(1, 1), new Vec2(5, 1), new Vec2(1, 4) };

    // Solid up to y = 1, with a pane of glass across x = 8 from z = 0 to 4.
    private static Rules Land()
    {
        using var rules = new Rules(Second);
        BlockRun[] runs = { new BlockRun(256, rules.FindMaterial("solid")), new BlockRun(7 * 256, rules.FindMaterial("air")) };
        BlockVolume[] volumes =
        {
            new BlockVolume { BlockSize = new BlockPoint(16, 8, 16), Runs = new Slice { Length = 2 } },
            new BlockVolume { BlockMin = new BlockPoint(8, 1, 0), BlockSize = new BlockPoint(1, 4, 4), Material = rules.FindMaterial("glass") },
        };
        return rules.WithBlocks(volumes, runs);
    }

    public static void AWatcherFindsAUnitThatIsHeldFromItsOrder()
    {
        using var world = World.FromJson(Json("{'behaviour': 2, 'units': [{'kind': 'hero'}]}"));
        using var watcher = new Watcher();
        world.Submit(Command.Move(1, new Vec3(9, 0, 0), engage: true));
        for (int tick = 0; tick < 160; tick++)
        {
            world.Submit(Command.Place(1, default));
            world.Step();
            watcher.Observe(world);
        }
        Equal((1UL, "stuck"), (watcher.Info.FindingCount, watcher.GetFindings()[0].Lapse.GetName()));
        Check(watcher.GetText().Contains("hero 1 is stuck") && watcher.GetJson().Contains("stuck"));
        Equal((Verb.Move, true), (world.GetUnitOrders(1)[0].Verb, world.GetUnitOrders(1)[0].Engage));
        Equal(("nothing", true), (world.GetUnitIntent(1).WaitsFor.GetName(), world.GetUnitIntent(1).HasDestination));
    }

    public static void AMeshGoesInAsArraysAndComesBack()
    {
        using var second = new Rules(Second);
        Vec3[] square = { new Vec3(0, 0, 0), new Vec3(4, 0, 0), new Vec3(4, 0, 4), new Vec3(0, 0, 4) };
        uint[] corners = { 0, 1, 2, 3, 0, 1, 2 }, counts = { 4, 3 }, triangle = { 0, 1, 3 };
        byte[] materials = { 0, (byte)second.FindMaterial("glass") };
        using Rules floors = second.WithMesh(square, corners, counts, materials, 0.25f);
        using Rules rules = floors.WithSolids(square, triangle);
        var mesh = rules.GetMesh();
        Check(mesh.Vertices.SequenceEqual(square) && mesh.Corners.SequenceEqual(corners));
        Check(mesh.CornerCounts.SequenceEqual(counts) && mesh.Materials.SequenceEqual(materials));
        Check(rules.GetSolids().Vertices.SequenceEqual(square) && rules.GetSolids().Corners.SequenceEqual(triangle));
        Equal((Ground.Mesh, 0.25f), (rules.Info.Ground, rules.Info.MeshInset));
        Check(rules.GetMaterialInfo(materials[1]).SeeThrough);
    }

    public static void PrismsAndLinksComeBackAsTheyWentIn()
    {
        using var second = new Rules(Second);
        using Rules built = second.WithPrisms(new[] { (Obstacle.Prism(0, 3), "wedge", Wedge) });
        var rope = new Link { To = new Vec3(9, 0, 0), Seconds = 2.5f, Flags = LinkFlags.BothWays };
        using Rules rules = built.WithLinks(new[] { (rope, "köysi") });
        using var world = new World(rules);
        Check(world.GetObstaclePoints().SequenceEqual(Wedge));
        (Link link, string name) = world.GetLinks().Single();
        Equal((rope.To, rope.Seconds, rope.Flags, "köysi"), (link.To, link.Seconds, link.Flags, name));
    }

    public static void EachCommandThatChangesALevelDoesWhatItsJsonDoes()
    {
        using Rules rules = Land();
        uint air = rules.FindMaterial("air"), slab = rules.FindMaterial("slab");
        BlockPoint min = new BlockPoint(2, 0, 2), size = new BlockPoint(3, 1, 1);
        const string Box = "'min': [2, 0, 2], 'size': [3, 1, 1]";
        (CommandBatch, string)[] twins =
        {
            (new CommandBatch().AddRuns(Command.SetBlocks(min, size), new[] { new BlockRun(2, air), new BlockRun(1, slab) }),
                $"'set_blocks', {Box}, 'runs': [2, 'air', 1, 'slab']"),
            (new CommandBatch().Add(Command.SetBlocks(min, size, air)), $"'set_blocks', {Box}, 'fill': 'air'"),
            (new CommandBatch().AddBlocks(Command.SetBlocks(min, size), new[] { (byte)slab, (byte)air, (byte)air }),
                $"'set_blocks', {Box}, 'runs': [1, 'slab', 2, 'air']"),
            (new CommandBatch().Add(Command.UnloadBlocks(min, size)), $"'unload_blocks', {Box}"),
            (new CommandBatch().Add(Command.AddLink(default, new Vec3(1, 1, 7), 2, true), "vine"),
                "'add_link', 'from': [0, 0, 0], 'to': [1, 1, 7], 'seconds': 2, 'both_ways': true, 'name': 'vine'"),
            (new CommandBatch().Add(Command.Spawn(Kind.Hero, position: new Vec3(12, 1, 12))), "'spawn', 'kind': 'hero', 'position': [12, 1, 12]"),
            (new CommandBatch().Add(Command.Move(1, new Vec3(9, 0, 9), engage: true, queue: true)),
                "'move', 'unit': 1, 'to': [9, 0, 9], 'engage': true, 'queue': true"),
            (new CommandBatch().Add(Command.Hold(1, queue: true)), "'hold', 'unit': 1, 'queue': true"),
            (new CommandBatch().Add(Command.SetTeam(1, Team.Red)), "'set_team', 'unit': 1, 'team': 'red'"),
            (new CommandBatch().Add(Command.SetRelation(Team.Red, Team.Blue, Relation.Ally)),
                "'set_relation', 'team': 'red', 'other': 'blue', 'relation': 'ally'"),
            (new CommandBatch().Add(Command.RemoveLink(), "vine"), "'remove_link', 'name': 'vine'"),
            (new CommandBatch().AddPrism(Command.AddObstacle(Obstacle.Prism(1, 3), keepOpen: true), Wedge),
                "'add_obstacle', 'prism': {'points': [[1, 1], [5, 1], [1, 4]], 'bottom': 1, 'top': 3}, 'keep_open': true"),
        };
        using World typed = new World(rules), written = new World(rules);
        foreach ((CommandBatch batch, string json) in twins)
        {
            using World untouched = typed.Clone();
            typed.Submit(batch);
            written.SubmitJson(Json("{'do': " + json + "}"));
            foreach (World world in new[] { typed, written, untouched }) world.Step();
            Check(typed.GetHash() == written.GetHash() && typed.GetHash() != untouched.GetHash(), json);
        }
        Check(typed.GetBlocks(new BlockPoint(2, 0, 2), new BlockPoint(1, 2, 1)).SequenceEqual(new byte[] { 0, (byte)air }));
        using World fresh = new World(rules);
        Check(typed.GetBlockChanges(written).Length == 0 && typed.GetBlockChanges(fresh).Length == 1);
        Equal(new BlockPoint(16, 16, 16), typed.GetBlockExtent().Size);
    }

    public static void ABodySlidesFindsItsWayAndLooksAbout()
    {
        using Rules rules = Land();
        using var world = new World(rules);
        var body = new Body { Radius = 0.5f };
        Vec3 start = new Vec3(6, 1, 2), goal = new Vec3(11, 1, 2);
        Check(Math.Abs(world.Slide(start, goal, body).Position.X - 7.5) < 0.01);
        Check(Math.Abs(world.FindBodySpot(new Vec3(7.9f, 1, 2), body).Position.X - 7.5) < 0.01);
        Equal("solid", rules.GetMaterialName(world.FindFloor(start).Material));
        Bend[] bends = world.FindBodyPath(start, goal, body, out PathEnd end);
        Equal((true, goal, PathEnd.Goal), (bends[0].Position.Z > 4, bends.Last().Position, end));

        Vec3 eye = new Vec3(6, 2.5f, 2.5f), beyond = new Vec3(11, 2.5f, 2.5f);
        Check(!world.CastRay(eye, beyond).Found);
        RayHit hit = world.CastRay(eye, beyond, RayKind.Solid);
        Equal((Struck.Ground, new BlockPoint(8, 2, 2)), (hit.Struck, hit.Block));

        world.Submit(Command.Spawn(Kind.Hero, start));
        world.Step();
        Equal((1.8f, "fly"), (world.GetUnitBody(1).Height, rules.GetTypeBody(rules.FindType("aerial")).Moves.GetName()));
        using var first = World.FromJson("{}");
        Fails(Status.State, () => first.FindFloor(default));
    }
}
