using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Throng;

// With two arguments it plays the script. With none it runs each public method of Tests. There is no test
// framework, because the same program must run on Mono, and build with no package source.
internal static class Program
{
    private static int Main(string[] arguments)
    {
        if (arguments.Length == 2)
        {
            Console.WriteLine(Script.Play(arguments[0], arguments[1]).ToString("x16"));
            return 0;
        }
        MethodInfo[] tests = typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static);
        int passed = tests.Count(Passes);
        Console.WriteLine($"{passed} of {tests.Length} tests passed");
        return passed > 0 && passed == tests.Length ? 0 : 1;
    }

    private static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.Error.WriteLine($"{test.Name}: {failure.InnerException}");
            return false;
        }
    }
}

internal static partial class Tests
{
    private const string Camp = @"{""units"": [
        {""name"": ""ann"", ""kind"": ""hero"", ""team"": ""blue""},
        {""name"": ""rex"", ""kind"": ""wolf"", ""type"": ""normal"", ""owner"": ""ann"", ""position"": [2, 0, 0]},
        {""name"": ""pup"", ""kind"": ""wolf"", ""type"": ""normal"", ""owner"": ""ann"", ""position"": [0, 0, 2]},
        {""name"": ""zed"", ""kind"": ""monster"", ""position"": [100, 0, 0]},
        {""name"": ""wild"", ""kind"": ""wolf"", ""position"": [-100, 0, 0]},
        {""name"": ""bird"", ""kind"": ""boid"", ""type"": ""aerial"", ""position"": [0, 50, 0]}]}";
    private const uint Ann = 1, Rex = 2, Pup = 3, Zed = 4, Wild = 5, Bird = 6;

    private static string Json(string singleQuoted) => singleQuoted.Replace('\'', '"');

    private static void Check(bool holds, string note = "", [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"line {line} does not hold. {note}");
    }

    private static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0) =>
        Check(Equals(expected, actual), $"Expected {expected}, not {actual}.", line);

    private static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try { action(); }
        catch (T thrown) { return thrown; }
        throw new InvalidOperationException($"line {line} did not throw {typeof(T).Name}");
    }

    private static void Fails(Status status, Action action, [CallerLineNumber] int line = 0) =>
        Equal(status, Throws<ThrongException>(action, line).Status, line);
}
