using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Mien.Tests
{
    /// <summary>
    /// The generated declarations, against the list that tests/release/c_api has the C compiler print.
    /// </summary>
    internal static class ImportTests
    {
        private static readonly Assembly s_library = typeof(World).Assembly;
        private static readonly Type s_imports = Native("Imports");
        private static readonly string[][] s_interface = Files
            .Run("python3", "-B", "-c",
                "import runpy, sys; print(*runpy.run_path(sys.argv[1])['interface'](), sep=';')",
                Path.Combine(Files.Checkout, "tests/release/c_api/interface.py"))
            .Trim().Split(';').Select(line => line.Split(' ', 3)).ToArray();

        public static void Each_struct_has_the_size_and_the_offsets_that_C_gives_it()
        {
            foreach (string[] line in Lines("growing").Concat(Lines("fixed")))
            {
                Type type = Native(line[1]);
                Assert.Equal($"{line[1]} {line[2]}", $"{type.Name} {Marshal.SizeOf(type)}");
                Assert.Same(
                    Lines("field").Where(field => field[1].Split('.')[0] == type.Name).Select(field =>
                        $"{field[1]} {field[2].Split(' ')[0]} {Shape(field[2].Split(' ', 2)[1])}"),
                    type.GetFields().Select(field =>
                        $"{type.Name}.{field.Name} {Marshal.OffsetOf(type, field.Name)} {Shape(field.FieldType)}"));
            }
        }

        public static void Each_function_is_imported_with_its_types_and_is_in_the_library()
        {
            foreach (string[] line in Lines("function"))
            {
                MethodInfo import = s_imports.GetMethod(line[1]);
                Assert.Same(
                    Regex.Split(line[2], @"\(|, |\)").Where(type => type != "").Select(Shape),
                    import.GetParameters().Select(each => each.ParameterType).Prepend(import.ReturnType).Select(Shape));
                Marshal.Prelink(import);
            }
        }

        public static void Each_enum_value_has_its_number_from_C()
        {
            var numbers = Lines("number").ToDictionary(line => line[1], line => line[2]);
            foreach (FieldInfo constant in s_imports.GetFields())
            {
                if (constant.Name == "MIEN_VERSION_NUMBER") continue;
                Assert.True(numbers.Remove(constant.Name, out string number), constant.Name);
                Assert.Equal(number, constant.GetRawConstantValue().ToString());
            }
            foreach (FieldInfo value in s_library.GetTypes().Where(type => type.IsEnum)
                .SelectMany(type => type.GetFields(BindingFlags.Public | BindingFlags.Static)))
            {
                string ending = Regex.Replace(value.Name, "[A-Z]", "_$0").ToUpperInvariant();
                string number = value.GetRawConstantValue().ToString();
                string? name = numbers.Keys.FirstOrDefault(
                    name => name.EndsWith(ending, StringComparison.Ordinal) && numbers[name] == number);
                Assert.True(name != null && numbers.Remove(name), $"{value.Name} = {number}");
            }
            Assert.Are(numbers.Keys);
        }

        public static void Each_function_is_used_but_for_those_that_CSharp_has_no_need_of()
        {
            string sources = string.Concat(Directory
                .GetFiles(Path.Combine(Files.Checkout, "bindings/dotnet/Mien"), "*.cs", SearchOption.AllDirectories)
                .Where(path => !path.EndsWith(".g.cs", StringComparison.Ordinal)).Select(File.ReadAllText));
            // An enum has ToString, and the others are short forms of calls that are used or give what is kept anyway.
            Assert.Are(
                Lines("function")
                    .Where(line => !(line[1].EndsWith("_name", StringComparison.Ordinal) && line[2].Contains("char*")))
                    .Select(line => line[1]).Where(name => !Regex.IsMatch(sources, $@"\b{name}\b"))
                    .OrderBy(name => name, StringComparer.Ordinal),
                "mien_bytes_needed_to_reload", "mien_find_action", "mien_import_character", "mien_import_world",
                "mien_place_object", "mien_reload", "mien_text_of", "mien_world_catalog");
        }

        private static Type Native(string name) => s_library.GetType($"Mien.Native.{name}", throwOnError: true);

        private static IEnumerable<string[]> Lines(string kind)
        {
            Assert.True(s_interface.Any(line => line[0] == kind), $"that C has a {kind}");
            return s_interface.Where(line => line[0] == kind);
        }

        private static string Shape(string c) =>
            c.Contains('*') ? "pointer"
            : Lines("type").FirstOrDefault(line => line[1] == c) is string[] alias ? Shape(alias[2])
            : c;

        private static string Shape(Type type) => type.IsPointer ? "pointer" : type.Name switch
        {
            _ when type.IsEnum => Shape(type.GetEnumUnderlyingType()),
            "IntPtr" => "pointer",
            "UIntPtr" => "size_t",
            "Void" or "Double" => type.Name.ToLowerInvariant(),
            "Int32" or "UInt32" or "Int64" or "UInt64" => type.Name.ToLowerInvariant() + "_t",
            _ => type.Name,
        };
    }
}
