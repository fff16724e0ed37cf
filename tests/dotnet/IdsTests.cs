using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Mien.Tests
{
    internal static class IdsTests
    {
        private static string Folder => Path.Combine(Files.Checkout, "tests/release/ids");

        public static void A_game_sends_and_reads_every_type_under_awkward_names_with_no_garbage()
        {
            string library = Files.NewPath(".dll");
            Assert.Equal("", CompileGame(library, "NO_TYPOS"));
            Type game = Assembly.LoadFrom(library).GetType("Game");
            Assert.Equal(
                "axes hunger class to_string __LINE__ wave_1_2 空腹 𠮷 default greet.sore off_duty name try_read fear",
                game.GetMethod("Names").Invoke(null, null));

            string blob = Files.Compile(File.ReadAllText(Path.Combine(Folder, "catalog.yaml")));
            using var world = new World(Catalog.FromFile(blob));
            Assert.Equal(
                "loud;True,a pot,-3,0.5,bob,3,Int;soft;False,,0,2,cy,,;loud;soft; 2 0",
                game.GetMethod("Play").Invoke(null, new object[] { world }));
        }

        public static void Each_typo_fails_to_compile_and_nothing_else_does()
        {
            string[] wrong = File.ReadAllLines(Path.Combine(Folder, "Game.cs"))
                .Select((line, index) => line.EndsWith("// wrong", StringComparison.Ordinal) ? index + 1 : 0)
                .Where(number => number > 0).Select(number => number.ToString(CultureInfo.InvariantCulture)).ToArray();
            string errors = CompileGame(Files.NewPath(".dll"), "TYPOS");
            Assert.True(wrong.Length > 0);
            Assert.Same(wrong, Regex.Matches(errors, @"\.cs\((\d+),").Select(error => error.Groups[1].Value));
        }

        /// <summary>All that the compiler says, with the language and the libraries that Unity has.</summary>
        private static string CompileGame(string library, string symbol)
        {
            string ids = Files.NewPath(".cs"), village = Files.NewPath(".cs");
            Files.Mien("ids", $"{Folder}/catalog.yaml", "--language", "csharp", "--namespace", "Studio.Ids", "-o", ids);
            Files.Mien("ids", $"{Files.Checkout}/samples/village", "--language", "csharp", "-o", village);
            string sdk = Environment.GetEnvironmentVariable("DOTNET_ROOT");
            string[] arguments =
            {
                $"{Directory.GetDirectories($"{sdk}/sdk")[0]}/Roslyn/bincore/csc.dll",
                "-nologo", "-target:library", "-langversion:9", "-nullable:enable", "-warn:9999", $"-define:{symbol}",
                $"-r:{sdk}/packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll",
                $"-r:{typeof(World).Assembly.Location}", $"-out:{library}", ids, village, $"{Folder}/Game.cs",
            };
            using Process compiler = Process.Start(
                new ProcessStartInfo($"{sdk}/dotnet", $"\"{string.Join("\" \"", arguments)}\"")
                {
                    UseShellExecute = false,
                    RedirectStandardOutput = true,
                });
            return compiler.StandardOutput.ReadToEnd();
        }
    }
}
