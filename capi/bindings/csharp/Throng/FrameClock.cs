#nullable enable

namespace Throng
{
    /// <summary>Turns the times of frames into ticks.</summary>
    public sealed class FrameClock
    {
        private readonly uint _tickRate;
        private readonly long _maxTicks;
        private double _fraction;

        /// <summary>Time beyond <paramref name="maxTicks"/> in one frame is dropped; 0 is no limit.</summary>
        public FrameClock(uint tickRate, long maxTicks = 8) => (_tickRate, _maxTicks) = (tickRate, maxTicks);

        /// <summary>How far to draw from the last tick but one to the last, from 0 to 1.</summary>
        public float Fraction => (float)_fraction;

        /// <summary>The ticks to step for a frame that took this long.</summary>
        public long Advance(double seconds)
        {
            Api.FrameCountTicks(seconds, _tickRate, _maxTicks, ref _fraction, out long ticks);
            return ticks;
        }
    }
}
