#nullable enable
using System;

namespace Throng
{
    /// <summary>Judges one world, tick by tick, for what a player would call a bug. It only reads that world.</summary>
    public sealed class Watcher : IDisposable
    {
        private readonly WatcherHandle _handle;

        public Watcher() => Api.WatcherCreate(out _handle);

        public WatcherInfo Info { get { Api.WatcherGetInfo(_handle, out WatcherInfo info); return info; } }

        public void Dispose() => _handle.Dispose();

        /// <summary>Call it after every tick, and before polling that tick's events.</summary>
        public void Observe(World world) => Api.WatcherObserve(_handle, world.Handle);

        /// <summary>The first 1000, oldest first.</summary>
        public Finding[] GetFindings() =>
            Lists.ToArray<Finding>(room => { Api.WatcherGetFindings(_handle, room, out int count); return count; });

        /// <summary>The same as a JSON array.</summary>
        public string GetJson() => Utf8.Read(room => { Api.WatcherGetJson(_handle, room, out int length); return length; });

        /// <summary>The same for people, a line for each.</summary>
        public string GetText() => Utf8.Read(room => { Api.WatcherGetText(_handle, room, out int length); return length; });
    }
}
