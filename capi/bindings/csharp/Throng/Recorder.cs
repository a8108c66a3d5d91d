#nullable enable
using System;
using System.IO;

namespace Throng
{
    /// <summary>Turns a world's ticks into the bytes of a recording. For threads, it and its world count as one.</summary>
    public sealed class Recorder : IDisposable
    {
        private readonly RecorderHandle _handle;

        /// <summary>Starts recording at the world's tick. A world has one recorder at a time.</summary>
        /// <param name="world">It may be disposed before or after the recorder.</param>
        /// <param name="hostConfirms">For rollback: a tick is confirmed by <see cref="Confirm"/>, not when it is done.</param>
        /// <param name="blockTicks">How many ticks come out at a time; 0 is a second's.</param>
        /// <param name="keyframeTicks">The ticks between keyframes; 0 is the default.</param>
        public Recorder(World world, bool hostConfirms = false, uint blockTicks = 0, uint keyframeTicks = 0)
        {
            var def = new RecorderDef { BlockTicks = blockTicks, KeyframeTicks = keyframeTicks };
            if (hostConfirms) def.Flags = RecorderFlags.HostConfirms;
            Api.RecorderCreate(world.Handle, def, out _handle);
            _handle.Needs(world.Context);
            (_handle.World, world.Handle.Recorder) = (world.Handle, _handle);
        }

        public RecorderInfo Info { get { Api.RecorderGetInfo(_handle, out RecorderInfo info); return info; } }

        /// <summary>Bytes that were not read are lost.</summary>
        public void Dispose() => _handle.Dispose();

        /// <summary>Promises that the world will not be restored to before this tick.</summary>
        public void Confirm(long tick) => Api.RecorderConfirm(_handle, tick);

        /// <summary>Ends the block under way, so that every confirmed tick can be read now.</summary>
        public void Flush() => Api.RecorderFlush(_handle);

        /// <summary>Ends the recording at the confirmed tick. Read the last bytes afterwards.</summary>
        public void Finish() => Api.RecorderFinish(_handle);

        /// <summary>Takes the next bytes of the file that fit, and returns how many: call it until that is 0.</summary>
        public int Read(Span<byte> bytes)
        {
            Api.RecorderRead(_handle, bytes, out int length);
            return length;
        }

        /// <summary>Moves all the bytes that are ready to a stream.</summary>
        public void WriteTo(Stream stream)
        {
            if (!stream.CanWrite) throw new ArgumentException("the stream cannot be written to", nameof(stream));
            Span<byte> room = stackalloc byte[4096];
            for (int length = Read(room); length > 0; length = Read(room)) stream.Write(room.Slice(0, length));
        }
    }
}
