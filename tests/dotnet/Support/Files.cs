using System;
using System.Diagnostics;
using System.IO;
using System.Text;

namespace Mien.Tests
{
    /// <summary>The checkout, the programs that the tests run, and a folder to write in.</summary>
    internal static class Files
    {
        private static string s_scratch = "";
        private static string s_mien = "";

        public static string Checkout { get; private set; } = "";

        public static string InnBlob { get; private set; } = "";

        /// <summary>The inn with one more axis before the others, so that every axis has another id.</summary>
        public static string EditedInnBlob { get; private set; } = "";

        public static Catalog Inn { get; private set; } = null!;

        public static Catalog Village { get; private set; } = null!;

        public static void Use(string checkout, string mien, string scratch)
        {
            (Checkout, s_mien, s_scratch) = (checkout, mien, scratch);
            string inn = File.ReadAllText(Path.Combine(checkout, "tests/dotnet/inn.yaml"));
            InnBlob = Compile(inn);
            EditedInnBlob = Compile(inn.Replace("\naxes:", "\naxes:\n  awe: {kind: mood, range: [0, 1], rate: 0}"));
            Inn = Catalog.FromFile(InnBlob);
            Village = Catalog.FromFile(Build(Path.Combine(checkout, "samples/village")));
        }

        public static string NewPath(string extension = "") => Path.Combine(s_scratch, Guid.NewGuid() + extension);

        public static string Compile(string yaml)
        {
            string source = NewPath(".yaml");
            File.WriteAllText(source, yaml);
            return Build(source);
        }

        public static string Mien(params string[] arguments) => Run(s_mien, arguments);

        public static string Run(string program, params string[] arguments)
        {
            var start = new ProcessStartInfo(program, $"\"{string.Join("\" \"", arguments)}\"")
            {
                UseShellExecute = false,
                RedirectStandardOutput = true,
                StandardOutputEncoding = Encoding.UTF8,
            };
            using Process process = Process.Start(start);
            string output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            Assert.True(process.ExitCode == 0, $"the success of {program}, which said: {output}");
            return output;
        }

        private static string Build(string source)
        {
            string blob = NewPath(".mien");
            Mien("build", source, "-o", blob);
            return blob;
        }
    }
}
