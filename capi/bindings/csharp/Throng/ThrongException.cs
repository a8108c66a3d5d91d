#nullable enable
using System;

namespace Throng
{
    /// <summary>A call failed, and changed nothing. The message names the cause.</summary>
    public sealed class ThrongException : Exception
    {
        public ThrongException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }
}
