#nullable enable
using System;

namespace Throng
{
    /// <summary>All that changes: units, shots, the tick, and commands that are not yet due. Any number of threads
    /// may query a world at once, while nothing steps, commands, polls or restores it.</summary>
    public sealed partial class World : IDisposable
    {
        private CommandBatch? _single;

        /// <summary>A world at tick 0, holding the map's towers and the scenario's units.</summary>
        public World(Rules rules, WorldOptions? options = null)
        {
            using CallbackContext? context = Callbacks.Define(options, out WorldDef def);
            Api.WorldCreate(rules.Handle, def, out WorldHandle handle);
            handle.Needs(context);
            (Handle, Context) = (handle, context);
        }

        internal World(WorldHandle handle, CallbackContext? context, ReplayHandle? replay = null)
        {
            handle.Needs((Handle?)replay ?? context);
            (Handle, Context, BelongsToReplay) = (handle, context, replay != null);
        }

        public WorldInfo Info { get { Api.WorldGetInfo(Handle, out WorldInfo info); return info; } }

        /// <summary>The last one done; 0 in a new world.</summary>
        public long Tick => Info.Tick;

        /// <summary>Whether the match is over, so that the world no longer changes.</summary>
        public bool IsFinished => Info.Winner != Winner.None;

        internal WorldHandle Handle { get; }

        internal CallbackContext? Context { get; }

        private bool BelongsToReplay { get; }

        /// <summary>Rules and a world in one call, with every default.</summary>
        public static World FromJson(string json)
        {
            Library.RequireAbi();
            Api.WorldCreateFromJson(Utf8.Encode(json), out WorldHandle handle);
            return new World(handle, null);
        }

        /// <summary>It does nothing to a replay's world, which goes with its replay.</summary>
        public void Dispose()
        {
            if (!BelongsToReplay) Handle.Dispose();
        }

        /// <summary>Does this many ticks, or fewer if the match ends, and returns how many.</summary>
        public long Step(long ticks = 1)
        {
            Api.WorldStep(Handle, ticks, out long done);
            Context?.Callbacks.Rethrow();
            return done;
        }

        /// <summary>Keeps a command until its tick. False if the match is over, so that nothing was kept.</summary>
        public bool Submit(in Command command) => Api.WorldSubmit(Handle, command) == Status.Ok;

        /// <summary>The same with a name or stats. <see cref="CommandBatch.Add"/> takes the rarer kinds of text.</summary>
        public bool Submit(in Command command, string name = "", ReadOnlySpan<Stat> stats = default)
        {
            _single ??= new CommandBatch();
            _single.Clear();
            return Submit(_single.Add(command, name, stats));
        }

        /// <summary>Keeps all of its commands, or on an error none.</summary>
        public bool Submit(CommandBatch batch) => batch.SubmitTo(Handle) == Status.Ok;

        /// <summary>The same for a command as a scenario writes it.</summary>
        public bool SubmitJson(string json) => Api.WorldSubmitJson(Handle, Utf8.Encode(json)) == Status.Ok;

        /// <summary>Drops an issuer's pending commands from a tick on, and returns how many there were.</summary>
        public int Cancel(uint issuer, long fromTick = 0)
        {
            Api.WorldCancel(Handle, issuer, fromTick, out int cancelled);
            return cancelled;
        }

        /// <summary>Takes the oldest events that fit, and returns how many: call it until that is 0.
        /// <paramref name="dropped"/> is how many were lost to a full queue since the last call.</summary>
        public int PollEvents(Span<WorldEvent> events, out ulong dropped)
        {
            Api.WorldPollEvents(Handle, events, out int count, out dropped);
            return count;
        }

        /// <summary>A new handle, for you to dispose, to its rules, as any <c>set_table</c> has left them.</summary>
        public Rules GetRules()
        {
            Api.RulesCreateFromWorld(Handle, out RulesHandle rules);
            return new Rules(rules);
        }

        /// <summary>A hash of the whole state, the same on every machine. Its cost grows with the world.</summary>
        public ulong GetHash()
        {
            Api.WorldGetHash(Handle, out ulong hash);
            return hash;
        }

        /// <summary>The state as one line of JSON.</summary>
        public string ToJson() => Utf8.Read(room => { Api.WorldGetJson(Handle, room, out int length); return length; });

        /// <summary>The time spent in each <see cref="Phase"/>, in the units of <see cref="WorldOptions.Clock"/>.</summary>
        public ulong[] GetProfile() =>
            Lists.ToArray<ulong>(room => { Api.WorldGetProfile(Handle, room, out int count); return count; });

        public void ResetProfile() => Api.WorldResetProfile(Handle);
    }
}
