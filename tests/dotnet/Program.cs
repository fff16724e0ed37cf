using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Mien.Tests
{
    /// <summary>
    /// Runs each public method of each class whose name ends in Tests, on a new instance. Test frameworks come from a
    /// package feed, which this build does without. Usage: Mien.Tests CHECKOUT MIEN_PROGRAM [[-]PART_OF_A_NAME]
    /// </summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            var scratch = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"мин {Guid.NewGuid()}"));
            Files.Use(arguments[0], arguments[1], scratch.FullName);
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods().Where(method => method.DeclaringType == type))
                .Where(test => arguments.Length < 3 || IsPicked(test, arguments[2]))
                .ToArray();
            int failed = tests.Count(test => !Passes(test));
            scratch.Delete(recursive: true);
            Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
            return tests.Length > 0 && failed == 0 ? 0 : 1;
        }

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType.Name}: {test.Name.Replace('_', ' ')}";

        /// <summary>A filter that starts with a minus picks all others.</summary>
        private static bool IsPicked(MethodInfo test, string filter) =>
            NameOf(test).Contains(filter.TrimStart('-'), StringComparison.Ordinal) != filter.StartsWith('-');

        private static bool Passes(MethodInfo test)
        {
            try
            {
                object? fixture = test.IsStatic ? null : Activator.CreateInstance(test.DeclaringType);
                using (fixture as IDisposable) test.Invoke(fixture, null);
                return true;
            }
            catch (Exception thrown)
            {
                Console.WriteLine($"FAILED {NameOf(test)}\n{thrown.InnerException ?? thrown}\n");
                return false;
            }
        }
    }
}
