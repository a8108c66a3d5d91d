using System;
using System.Linq;
using System.Text;
using Throng;

internal static partial class Tests
{
    public static void IncludedFilesComeFromAFunction()
    {
        static byte[] Read(string name) => Encoding.UTF8.GetBytes(
            name == "é/a.json" ? @"{""include"": ""b.json"", ""tick_rate"": 60}" : @"{""seed"": 8}");
        using var rules = Rules.WithIncludes(Encoding.UTF8.GetBytes(@"{""behaviour"": 2, ""include"": ""é/a.json""}"), Read);
        Check(rules.Info.TickRate == 60 && rules.Info.Seed == 8);
    }
}
