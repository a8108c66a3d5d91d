#nullable enable
using System;

namespace Throng
{
    /// <summary>Calls <paramref name="task"/> once for each number below <paramref name="count"/>, on any threads,
    /// and returns when all have returned.</summary>
    public delegate void TaskRunner(int count, Action<int> task);

    /// <summary>Native memory for a world. A world that is never disposed releases it on the finalizer's thread.</summary>
    public interface IWorldAllocator
    {
        /// <summary>Returns zero, or throws, if there is no room.</summary>
        IntPtr Allocate(long size, int alignment);

        void Release(IntPtr block, long size, int alignment);
    }

    /// <summary>How to make a world. Only the seed can show in a result. A callback must not call its world.</summary>
    public sealed class WorldOptions
    {
        /// <summary>Replaces the scenario's. A world that is loaded, cloned or replayed takes none.</summary>
        public ulong? Seed { get; set; }

        public Simd Simd { get; set; }

        /// <summary>How many events may wait to be polled; 0 follows the size of the world.</summary>
        public uint EventLimit { get; set; }

        /// <summary>Lets the event queue grow without limit.</summary>
        public bool KeepAllEvents { get; set; }

        public IWorldAllocator? Allocator { get; set; }

        /// <summary>Your job system, which only large worlds use.</summary>
        public TaskRunner? RunTasks { get; set; }

        /// <summary>A count that never falls, such as <c>Stopwatch.GetTimestamp</c>, for <see cref="World.GetProfile"/>.</summary>
        public Func<long>? Clock { get; set; }
    }
}
