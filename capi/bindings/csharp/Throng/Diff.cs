#nullable enable
using System;

namespace Throng
{
    /// <summary>A finished report on what differs between two things, A and B. It needs neither of them any more.</summary>
    public sealed class Diff : IDisposable
    {
        private readonly DiffHandle _handle;

        public Diff(World a, World b) => Api.DiffCreateFromWorlds(a.Handle, b.Handle, out _handle);

        /// <summary>Finds the first tick that differs, wherever the replays stand.</summary>
        public Diff(Replay a, Replay b) => Api.DiffCreateFromReplays(a.Handle, b.Handle, out _handle);

        private Diff(DiffHandle handle) => _handle = handle;

        public DiffInfo Info { get { Api.DiffGetInfo(_handle, out DiffInfo info); return info; } }

        /// <summary>After a replay threw <see cref="Status.Mismatch"/>. A is on record, and B came out here.</summary>
        public static Diff FromMismatch(Replay replay)
        {
            Api.DiffCreateFromMismatch(replay.Handle, out DiffHandle handle);
            return new Diff(handle);
        }

        /// <summary>After a world's sync test threw <see cref="Status.Mismatch"/>. B is the world that was loaded.</summary>
        public static Diff FromSyncTest(World world)
        {
            Api.DiffCreateFromSyncTest(world.Handle, out DiffHandle handle);
            return new Diff(handle);
        }

        public void Dispose() => _handle.Dispose();

        /// <summary>The fields that differ: the world's, and then each unit's in id order.</summary>
        public Difference[] GetFields() =>
            Lists.ToArray<Difference>(room => { Api.DiffGetFields(_handle, room, out int count); return count; });

        /// <summary>The report for people.</summary>
        public string GetText() => Utf8.Read(room => { Api.DiffGetText(_handle, room, out int length); return length; });
    }
}
