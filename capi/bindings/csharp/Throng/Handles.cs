#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Throng
{
    internal abstract class Handle : SafeHandle
    {
        private Handle? _needed;

        protected Handle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Puts off the release of another handle until after this one's.</summary>
        public void Needs(Handle? other)
        {
            bool added = false;
            other?.DangerousAddRef(ref added);
            _needed = other;
        }

        protected abstract void Destroy();

        protected sealed override bool ReleaseHandle()
        {
            Destroy();
            _needed?.DangerousRelease();
            return true;
        }
    }

    internal sealed class RulesHandle : Handle
    {
        protected override void Destroy() => Api.RulesDestroy(handle);
    }

    // A world and its recorder must not be touched by two threads at once. Each refers to the other, so that the
    // finalizer's thread cannot reach one while the game still uses the other.
    internal sealed class WorldHandle : Handle
    {
        public RecorderHandle? Recorder { get; set; }

        protected override void Destroy() => Api.WorldDestroy(handle);
    }

    internal sealed class RecorderHandle : Handle
    {
        public WorldHandle? World { get; set; }

        protected override void Destroy() => Api.RecorderDestroy(handle);
    }

    internal sealed class ReplayHandle : Handle
    {
        protected override void Destroy() => Api.ReplayDestroy(handle);
    }

    internal sealed class WatcherHandle : Handle
    {
        protected override void Destroy() => Api.WatcherDestroy(handle);
    }

    internal sealed class DiffHandle : Handle
    {
        protected override void Destroy() => Api.DiffDestroy(handle);
    }
}
