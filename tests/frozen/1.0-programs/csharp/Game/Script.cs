using System;
using System.IO;
using Throng;

// The script of tests/hosts/README.md.
internal static class Script
{
    public static ulong Play(string scenario, string recording)
    {
        using var rules = new Rules(File.ReadAllBytes(scenario));
        uint zoe;
        byte[] saved;
        using (var first = new World(rules, new WorldOptions { Seed = 42 }))
        {
            zoe = SpawnZoe(first, rules);
            PlayTicks(first, rules, zoe, 2, 150);
            saved = first.Save();
        }

        using var world = World.FromSave(saved);
        using var recorder = new Recorder(world);
        PlayTicks(world, rules, zoe, 151, 300);
        recorder.Finish();
        using (FileStream file = File.Create(recording)) recorder.WriteTo(file);

        using var replay = new Replay(File.ReadAllBytes(recording));
        replay.Step(150);
        if (replay.World.GetHash() != world.GetHash()) throw new InvalidDataException("the replay ends on another hash");
        return world.GetHash();
    }

    private static uint SpawnZoe(World world, Rules rules)
    {
        Command spawn = Command.Spawn(Kind.Monster, new Vec3(-8, 0, -24), rules.FindType("zombie"));
        spawn.Tag = 77;
        world.Submit(spawn, "zoë", new[] { new Stat("hp", 500) });
        world.Step();

        Span<WorldEvent> events = stackalloc WorldEvent[256];
        foreach (WorldEvent happened in events[..world.PollEvents(events, out _)])
        {
            if (happened.Type == WorldEventType.Spawn && happened.Tag == 77) return happened.Unit;
        }
        throw new InvalidDataException("no spawn has the tag");
    }

    private static void PlayTicks(World world, Rules rules, uint zoe, int first, int last)
    {
        uint ann = world.FindUnit("ann"), rex = world.FindUnit("rex");
        Obstacle wall = Obstacle.Box(new Vec3(-14, 0, -27), new Vec3(-13, 3, -22));
        for (int t = first; t <= last; t++)
        {
            world.Submit(Command.Place(ann, new Vec3(-20 + (t / 16f), 0, -20)));
            if (t == 10) world.Submit(Command.AddObstacle(wall), "wall");
            if (t == 30) world.Submit(Command.Damage(zoe, 12_500, ann, DamageType.Magic));
            if (t == 60) world.Submit(Command.AddEffect(zoe, rules.FindEffect("slow"), 120, ann));
            if (t == 90) world.Submit(Command.Sit(rex));
            if (t == 180) world.Submit(Command.Guard(rex, new Vec3(-10, 0, -18)));
            if (t == 210) world.Submit(Command.RemoveObstacle(), "wall");
            if (t == 240) world.Submit(Command.Damage(ann, 100_000));
            world.Step();
        }
    }
}
