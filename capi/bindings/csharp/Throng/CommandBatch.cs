#nullable enable
using System;

namespace Throng
{
    /// <summary>Commands that are kept all together or not at all. Clear it and use it again to make no garbage.</summary>
    public sealed class CommandBatch
    {
        private readonly Pile<Command> _commands = new Pile<Command>();
        private readonly Pile<byte> _text = new Pile<byte>();
        private readonly Pile<Stat> _stats = new Pile<Stat>();

        public int Count => _commands.Items.Length;

        /// <summary>Adds a command, with the text and the stats that its slices stand for.</summary>
        public CommandBatch Add(Command command, string name = "", ReadOnlySpan<Stat> stats = default,
            string unitName = "", string otherName = "", string leaderName = "", string wolfData = "")
        {
            command.Name = _text.Add(Utf8.Borrow(name));
            command.Stats = _stats.Add(stats);
            command.UnitName = _text.Add(Utf8.Borrow(unitName));
            command.OtherName = _text.Add(Utf8.Borrow(otherName));
            command.LeaderName = _text.Add(Utf8.Borrow(leaderName));
            command.WolfData = _text.Add(Utf8.Borrow(wolfData));
            _commands.Add(stackalloc Command[] { command });
            return this;
        }

        public void Clear()
        {
            _commands.Clear();
            _text.Clear();
            _stats.Clear();
        }

        internal Status SubmitTo(WorldHandle world) => Api.WorldSubmitBatch(world, _commands.Items, _text.Items, _stats.Items);
    }

    /// <summary>A list that can be seen as a span.</summary>
    internal sealed class Pile<T>
    {
        private T[] _items = Array.Empty<T>();
        private int _count;

        public ReadOnlySpan<T> Items => _items.AsSpan(0, _count);

        public Slice Add(ReadOnlySpan<T> items)
        {
            if (items.IsEmpty) return default;
            var slice = new Slice { Start = (uint)_count, Length = (uint)items.Length };
            Lists.Grow(ref _items, _count + items.Length);
            items.CopyTo(_items.AsSpan(_count));
            _count += items.Length;
            return slice;
        }

        public void Clear() => _count = 0;
    }
}
