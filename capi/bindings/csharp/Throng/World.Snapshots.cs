#nullable enable
using System;

namespace Throng
{
    public sealed partial class World
    {
        /// <summary>A new world from saved bytes, which are checked first.</summary>
        public static World FromSave(ReadOnlySpan<byte> bytes, WorldOptions? options = null)
        {
            using CallbackContext? context = Callbacks.Define(options, out WorldDef def);
            Api.WorldCreateFromSave(bytes, def, out WorldHandle handle);
            return new World(handle, context);
        }

        /// <summary>A new world in the same state, to keep as a snapshot or to play on from.</summary>
        public World Clone(WorldOptions? options = null)
        {
            using CallbackContext? context = Callbacks.Define(options, out WorldDef def);
            Api.WorldCreateFromWorld(Handle, def, out WorldHandle handle);
            return new World(handle, context);
        }

        /// <summary>The world with its rules and pending commands, as bytes that load on any machine.</summary>
        public byte[] Save() => Lists.ToArray<byte>(Save);

        /// <summary>Returns the length of the whole. If that is more than the span's, the span is of no use.</summary>
        public int Save(Span<byte> bytes)
        {
            Api.WorldSave(Handle, bytes, out int length);
            return length;
        }

        /// <summary>The same into a buffer of yours, which is replaced if it is too short.</summary>
        public Span<byte> Save(ref byte[] buffer)
        {
            int length = Save(buffer);
            if (Lists.Grow(ref buffer, length)) Save(buffer);
            return buffer.AsSpan(0, length);
        }

        /// <summary>Restores this world from saved bytes, whatever rules it had.</summary>
        public void Load(ReadOnlySpan<byte> bytes) => Api.WorldLoad(Handle, bytes);

        /// <summary>Restores this world to be as another is: the quick way, for rollback.</summary>
        public void CopyFrom(World source) => Api.WorldCopy(Handle, source.Handle);

        /// <summary>While enabled, each tick is done twice, and a difference is <see cref="Status.Mismatch"/>.</summary>
        public void SetSyncTest(bool enabled) => Api.WorldSetSyncTest(Handle, enabled ? 1u : 0u);
    }
}
