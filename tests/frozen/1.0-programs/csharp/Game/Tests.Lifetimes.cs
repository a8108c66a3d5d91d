using System;
using System.Collections.Concurrent;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Throng;

// Handles, callbacks and the collector.
internal static partial class Tests
{
    private const string Crowd = "{'units': [{'kind': 'boid', 'type': 'murmuration', 'count': 20000, 'position': [0, 60, 0], 'spread': [80, 80, 80]}]}";

    public static void UseAfterDisposeThrows()
    {
        var rules = new Rules(Camp);
        var world = new World(rules);
        var replay = new Replay(Record(world, 3));
        var recorder = new Recorder(world);
        var diff = new Diff(world, replay.World);
        replay.World.Dispose();
        Equal(0L, replay.World.Tick);
        foreach (IDisposable handle in new IDisposable[] { rules, world, replay, recorder, diff, world, replay }) handle.Dispose();

        using var live = World.FromJson("{}");
        Action[] uses =
        {
            () => rules.GetTypeName(1), () => new World(rules), () => world.Step(), () => world.GetUnits(),
            () => world.TryGetUnit(1, out _), () => live.CopyFrom(world), () => new Recorder(world),
            () => replay.Step(), () => replay.World.GetHash(), () => recorder.Flush(), () => diff.GetText(),
        };
        foreach (Action use in uses) Throws<ObjectDisposedException>(use);
    }

    public static void AReplaysWorldKeepsItsReplayAlive()
    {
        using var source = World.FromJson(Camp);
        World? shown = null;
        OnAnotherThread(() => shown = new Replay(source.Save()).World);
        Collect();
        Equal(source.GetHash(), shown!.GetHash());
    }

    public static void AnAllocatorOutlastsTheWorldAndItsRecorder()
    {
        var ledger = new Ledger();
        using var rules = new Rules(Camp);
        var world = new World(rules, new WorldOptions { Allocator = ledger });
        var recorder = new Recorder(world);
        world.Step(5);
        world.Dispose();
        Collect();
        recorder.Finish();
        Check(!ledger.Live.IsEmpty);
        recorder.Dispose();
        Check(ledger.Live.IsEmpty);

        ledger.IsFull = true;
        Fails(Status.Memory, () => new World(rules, new WorldOptions { Allocator = ledger }));
    }

    public static void WhatIsNeverDisposedIsCollected()
    {
        var ledger = new Ledger();
        var options = new WorldOptions { Allocator = ledger };
        using var rules = new Rules(Camp);
        OnAnotherThread(() =>
        {
            var world = new World(rules, options);
            _ = new Recorder(world);
            _ = new Replay(world.Save(), options);
            Check(!ledger.Live.IsEmpty);
        });
        for (int i = 0; i < 100 && !ledger.Live.IsEmpty; i++) Collect();
        Check(ledger.Live.IsEmpty);
    }

    public static void TasksChangeNoResultEvenIfTheRunnerThrows()
    {
        using var rules = new Rules(Json(Crowd));
        using var plain = new World(rules);
        using var parallel = new World(rules, new WorldOptions { RunTasks = (count, task) => Parallel.For(0, count, task) });
        using var faulty = new World(rules, new WorldOptions { RunTasks = (_, task) => { task(0); throw new TimeoutException(); } });
        plain.Step(3);
        parallel.Step(3);
        Throws<TimeoutException>(() => faulty.Step(3));
        Equal((plain.GetHash(), plain.GetHash()), (parallel.GetHash(), faulty.GetHash()));
    }

    public static void AClockGivesAProfile()
    {
        long now = 0;
        using var rules = new Rules(Camp);
        using var world = new World(rules, new WorldOptions { Clock = () => now++ });
        Collect();
        world.Step();
        Check(world.GetProfile()[(int)Phase.Decisions] > 0);
        world.ResetProfile();
        Check(world.GetProfile().All(time => time == 0));
    }

    public static void AFrameMakesNoGarbage()
    {
        using var rules = new Rules(Camp);
        using var world = new World(rules, new WorldOptions { Clock = System.Diagnostics.Stopwatch.GetTimestamp });
        using World snapshot = world.Clone();
        using var recorder = new Recorder(world);
        var clock = new FrameClock(30);
        var batch = new CommandBatch();
        var file = new MemoryStream(1 << 20);
        (Unit[] units, UnitTransform[] transforms) = (Array.Empty<Unit>(), Array.Empty<UnitTransform>());
        (Projectile[] shots, byte[] saved) = (Array.Empty<Projectile>(), new byte[1 << 20]);

        void Frame()
        {
            Span<WorldEvent> events = stackalloc WorldEvent[16];
            Span<ActiveEffect> effects = stackalloc ActiveEffect[4];
            world.Submit(Command.Place(world.FindUnit("ann"), new Vec3(world.Tick / 8f, 0, 0)));
            world.Submit(Command.SetStats(Zed), stats: stackalloc[] { new Stat("hp", 30) });
            batch.Clear();
            world.Submit(batch.Add(Command.Damage(0, 1), unitName: "zed"));
            world.Step(clock.Advance(1.0 / 25));
            while (world.PollEvents(events, out _) > 0) { }
            foreach (ref readonly Unit unit in world.GetUnits(ref units))
            {
                Check(world.TryGetUnit(unit.Id, out _) && !unit.Has(UnitFlags.Sheltered));
                world.GetUnitEffects(effects, unit.Id);
            }
            Check(!world.TryGetUnit(999, out _));
            world.GetUnitsInRadius(ref units, default, 5);
            world.GetTransforms(ref transforms);
            world.GetProjectiles(ref shots);
            world.GetHero(Ann);
            world.GetHash();
            world.HasLineOfSight(default, new Vec3(5, 1, 5));
            snapshot.CopyFrom(world);
            snapshot.Save(ref saved);
            recorder.WriteTo(file);
        }
        Check(BytesAllocatedBy(() => GC.KeepAlive(world.GetUnits())) > 0, "The counter does not count.");
        Equal(0L, BytesAllocatedBy(() => { for (int i = 0; i < 100; i++) Frame(); }));
    }

    // On the second run, when buffers have grown and code is compiled.
    private static long BytesAllocatedBy(Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    // Mono takes any stale word on a live thread's stack for a reference.
    private static void OnAnotherThread(ThreadStart action)
    {
        var thread = new Thread(action);
        thread.Start();
        thread.Join();
    }

    private static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    private sealed class Ledger : IWorldAllocator
    {
        public ConcurrentDictionary<IntPtr, IntPtr> Live { get; } = new();

        public bool IsFull { get; set; }

        public IntPtr Allocate(long size, int alignment)
        {
            if (IsFull) throw new OutOfMemoryException();
            IntPtr whole = Marshal.AllocHGlobal((IntPtr)(size + alignment));
            var block = (IntPtr)(((long)whole + alignment - 1) & -(long)alignment);
            Live[block] = whole;
            return block;
        }

        public void Release(IntPtr block, long size, int alignment)
        {
            if (Live.TryRemove(block, out IntPtr whole)) Marshal.FreeHGlobal(whole);
        }
    }
}
