#nullable enable
using System;

namespace Throng
{
    /// <summary>The calls that need no handle.</summary>
    public static class Library
    {
        /// <summary>That of the native library which is loaded.</summary>
        public static LibraryVersion Version
        {
            get
            {
                Api.VersionGet(out LibraryVersion version);
                return version;
            }
        }

        /// <summary>Throws if this build would fall out of step with others. Call it once on a new platform.</summary>
        public static void SelfTest() => Api.SelfTest();

        public static bool IsAvailable(Simd simd) => Api.SimdIsAvailable((uint)simd) != 0;

        /// <summary>Tells a saved world from a recording by its first 28 bytes.</summary>
        public static FileKind GetFileKind(ReadOnlySpan<byte> bytes)
        {
            Api.FileGetKind(bytes, out uint kind);
            return (FileKind)kind;
        }

        internal static void RequireAbi()
        {
            uint abi = Version.Abi;
            if (abi == Native.THRONG_ABI_VERSION) return;
            throw new NotSupportedException($"the throng library has ABI {abi}, but this binding needs {Native.THRONG_ABI_VERSION}");
        }
    }

    /// <summary>The built-in scenarios, and the description of all scenarios.</summary>
    public static class Scenarios
    {
        public static string[] GetNames() =>
            Utf8.Read(room => { Api.ScenarioGetNames(room, out int length); return length; })
                .Split('\n', StringSplitOptions.RemoveEmptyEntries);

        public static string GetJson(string name) =>
            Utf8.Read(room => { Api.ScenarioGetJson(Utf8.Borrow(name), room, out int length); return length; });

        /// <summary>The JSON Schema of a scenario.</summary>
        public static string GetSchema() =>
            Utf8.Read(room => { Api.ScenarioGetSchema(room, out int length); return length; });

        /// <summary>Every key of a scenario, in Markdown.</summary>
        public static string GetReference() =>
            Utf8.Read(room => { Api.ScenarioGetReference(room, out int length); return length; });
    }

    /// <summary>The words that JSON uses. Each is empty for an unknown value.</summary>
    public static class Words
    {
        public static string GetName(this Status status) => Api.StatusGetName(status);
        public static string GetName(this Kind kind) => Api.KindGetName((uint)kind);
        public static string GetName(this Team team) => Api.TeamGetName((uint)team);
        public static string GetName(this Winner winner) => Api.WinnerGetName((uint)winner);
        public static string GetName(this Relation relation) => Api.RelationGetName((uint)relation);
        public static string GetName(this Weather weather) => Api.WeatherGetName((uint)weather);
        public static string GetName(this Moves moves) => Api.MovesGetName((uint)moves);
        public static string GetName(this HeroControl control) => Api.ControlGetName((uint)control);
        public static string GetName(this DamageType type) => Api.DamageTypeGetName((uint)type);
        public static string GetName(this UnitState state) => Api.StateGetName((uint)state);
        public static string GetName(this Goal goal) => Api.GoalGetName((uint)goal);
        public static string GetName(this Wait wait) => Api.WaitGetName((uint)wait);
        public static string GetName(this WolfOrder order) => Api.WolfOrderGetName((uint)order);
        public static string GetName(this Verb verb) => Api.VerbGetName((uint)verb);
        public static string GetName(this WorldEventType type) => Api.EventTypeGetName((uint)type);
        public static string GetName(this Lapse lapse) => Api.LapseGetName((uint)lapse);
        public static string GetName(this Refusal refusal) => Api.RefusalGetName((uint)refusal);
        public static string GetName(this Simd simd) => Api.SimdGetName((uint)simd);
        public static string GetName(this Phase phase) => Api.PhaseGetName((uint)phase);
        public static string GetName(this Keeper keeper) => Api.KeeperGetName((uint)keeper);
        public static string GetName(this Limit limit) => Api.LimitGetName((uint)limit);
    }
}
