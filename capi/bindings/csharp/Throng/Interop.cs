#nullable enable
using System;
using System.Text;

namespace Throng
{
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Name = "__Internal";
#else
        private const string Name = "throng";
#endif
    }

    internal static unsafe partial class Api
    {
        // A short buffer is let through: the caller has the count, and a frame should not need an exception.
        public static Status Check(Status status, Error* error) =>
            status >= 0 || status == Status.ShortBuffer ? status : throw new ThrongException(status, error->Message);
    }

    /// <summary>Writes the items that fit, and returns how many there are in all.</summary>
    internal delegate int Query<T>(Span<T> room);

    internal static class Lists
    {
        public static T[] ToArray<T>(Query<T> query)
        {
            var items = new T[query(default)];
            query(items);
            return items;
        }

        /// <summary>Enlarges a buffer that is too short, with room to spare, and says whether it was.</summary>
        public static bool Grow<T>(ref T[] buffer, int count)
        {
            if (count <= (buffer?.Length ?? 0)) return false;
            Array.Resize(ref buffer, count + (count / 2));
            return true;
        }
    }

    internal static class Utf8
    {
        [ThreadStatic]
        private static byte[]? _scratch;

        public static byte[] Encode(string text) => Encoding.UTF8.GetBytes(text);

        /// <summary>Encodes a name without garbage. The bytes last until this thread's next call.</summary>
        public static ReadOnlySpan<byte> Borrow(string name)
        {
            _scratch ??= new byte[256];
            Lists.Grow(ref _scratch, Encoding.UTF8.GetByteCount(name));
            return _scratch.AsSpan(0, Encoding.UTF8.GetBytes(name, _scratch));
        }

        public static unsafe string Decode(byte* text)
        {
            int length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }

        public static string Read(Query<byte> query) => Encoding.UTF8.GetString(ReadBytes(query));

        public static ReadOnlySpan<byte> ReadBytes(Query<byte> query)
        {
            var bytes = new byte[query(default) + 1]; // with the closing NUL
            return bytes.AsSpan(0, query(bytes));
        }
    }
}
