#nullable enable
using System;

namespace Throng
{
    /// <summary>A recording, and a world that plays it. For threads, the two count as one.</summary>
    public sealed class Replay : IDisposable
    {
        /// <summary>Checks every byte, keeps a copy, and stands at the first tick. A saved world opens too.</summary>
        public Replay(ReadOnlySpan<byte> bytes, WorldOptions? options = null)
        {
            using CallbackContext? context = Callbacks.Define(options, out WorldDef def);
            Api.ReplayCreate(bytes, def, out ReplayHandle handle);
            handle.Needs(context);
            Api.ReplayGetWorld(handle, out WorldHandle world);
            (Handle, World) = (handle, new World(world, context, handle));
        }

        /// <summary>Shows the replay's tick. Query it, poll it and save it; to play on from it, clone it.</summary>
        public World World { get; }

        public ReplayInfo Info { get { Api.ReplayGetInfo(Handle, out ReplayInfo info); return info; } }

        /// <summary>Whether it stands at its last tick.</summary>
        public bool IsFinished => Info.Tick == Info.LastTick;

        internal ReplayHandle Handle { get; }

        /// <summary>Its world goes with it.</summary>
        public void Dispose()
        {
            World.Handle.Dispose();
            Handle.Dispose();
        }

        /// <summary>Plays this many ticks, or fewer at the end, and returns how many. One that does not come out
        /// as it was recorded is <see cref="Status.Mismatch"/>.</summary>
        public long Step(long ticks = 1)
        {
            Api.ReplayStep(Handle, ticks, out long done);
            World.Context?.Callbacks.Rethrow();
            return done;
        }

        /// <summary>Goes forwards or backwards to any of its ticks, and clears the world's events.</summary>
        public void Seek(long tick)
        {
            Api.ReplaySeek(Handle, tick);
            World.Context?.Callbacks.Rethrow();
        }

        /// <summary>The commands of any tick after its first, in the order that they apply, each as
        /// <see cref="World.SubmitJson"/> takes it.</summary>
        public string[] GetCommandsJson(long tick) =>
            Utf8.Read(room => { Api.ReplayGetCommands(Handle, tick, room, out int length); return length; })
                .Split('\n', StringSplitOptions.RemoveEmptyEntries);
    }
}
