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
        private readonly Pile<Vec2> _points = new Pile<Vec2>();
        private readonly Pile<BlockRun> _runs = new Pile<BlockRun>();
        private readonly Pile<byte> _blocks = new Pile<byte>();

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

        /// <summary>Adds an <see cref="Command.AddObstacle"/> of a prism, with its outline.</summary>
        public CommandBatch AddPrism(Command command, ReadOnlySpan<Vec2> points, string name = "")
        {
            command.Points = _points.Add(points);
            return Add(command, name);
        }

        /// <summary>Adds a <see cref="Command.SetBlocks"/>, with its runs.</summary>
        public CommandBatch AddRuns(Command command, ReadOnlySpan<BlockRun> runs)
        {
            command.Runs = _runs.Add(runs);
            return Add(command);
        }

        /// <summary>The same, with a material's handle for each block.</summary>
        public CommandBatch AddBlocks(Command command, ReadOnlySpan<byte> blocks)
        {
            command.Blocks = _blocks.Add(blocks);
            return Add(command);
        }

        /// <summary>Adds a <see cref="Command.SetTable"/>. The value is JSON, or a bare word.</summary>
        public CommandBatch AddTableChange(Command command, string path, string value)
        {
            command.Path = _text.Add(Utf8.Borrow(path));
            command.Value = _text.Add(Utf8.Borrow(value));
            return Add(command);
        }

        public void Clear()
        {
            _commands.Clear();
            _text.Clear();
            _stats.Clear();
            _points.Clear();
            _runs.Clear();
            _blocks.Clear();
        }

        internal Status SubmitTo(WorldHandle world) => Api.WorldSubmitLevelBatch(
            world, _commands.Items, _text.Items, _stats.Items, _points.Items, _runs.Items, _blocks.Items);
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
