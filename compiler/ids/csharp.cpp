#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/ids/identifiers.hpp"
#include "compiler/ids/ids.hpp"
#include "compiler/ids/listing.hpp"
#include "compiler/text/characters.hpp"
#include "compiler/text/files.hpp"

namespace mien::compiler::ids {
namespace {

/// Only a namespace can be one, since all else starts with a capital.
constexpr std::string_view csharp_keywords =
    " abstract as base bool break byte case catch char checked class const continue decimal default"
    " delegate do double else enum event explicit extern false finally fixed float for foreach goto"
    " if implicit in int interface internal is lock long namespace new null object operator out"
    " override params private protected public readonly ref return sbyte sealed short sizeof"
    " stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe"
    " ushort using virtual void volatile while ";

constexpr std::string_view members_of_object =
    " Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString ";
constexpr std::string_view members_of_structs =
    "Name SendTo SendAround InvokeOn InvokeAround TryRead ";

/// Names that start with `id` and a capital can't come from a catalog, so none is hidden.
constexpr std::string_view csharp_conversions = R"(
    internal static class idValues
    {
        // A pooled array leaves no garbage, and a handler that sends in the meantime gets another.
        internal static global::Mien.Argument[] Rent(int count) =>
            global::System.Buffers.ArrayPool<global::Mien.Argument>.Shared.Rent(count);

        internal static void Return(global::Mien.Argument[] all) =>
            global::System.Buffers.ArrayPool<global::Mien.Argument>.Shared.Return(all, true);

        internal static global::System.ReadOnlySpan<global::Mien.Argument> First(global::Mien.Argument[] all, int count) =>
            new global::System.ReadOnlySpan<global::Mien.Argument>(all, 0, count);

        internal static global::Mien.Value Of(global::Mien.Point3? point) =>
            point.HasValue ? (global::Mien.Value)point.Value : global::Mien.Value.None;

        internal static bool Boolean(global::Mien.Arguments all, string name) =>
            all.TryGet(name, out var value) && value.Kind == global::Mien.ValueKind.Boolean && value.Boolean;

        internal static double Number(global::Mien.Arguments all, string name) =>
            all.TryGet(name, out var value) && value.Kind == global::Mien.ValueKind.Number ? value.Number : 0;

        internal static long Integer(global::Mien.Arguments all, string name)
        {
            double number = Number(all, name);
            return number >= long.MaxValue ? long.MaxValue : number <= long.MinValue ? long.MinValue : (long)number;
        }

        internal static string? Text(global::Mien.Arguments all, string name) =>
            all.TryGet(name, out var value) && value.Kind == global::Mien.ValueKind.Text ? value.Text : null;

        internal static global::Mien.Point3? Point(global::Mien.Arguments all, string name) =>
            all.TryGet(name, out var value) && value.Kind == global::Mien.ValueKind.Point ? value.Point : null;
    }
)";

/// {0} and {4} name the methods, {1} is the library's call, {2} the count of arguments and {3} the
/// lines that fill them in.
constexpr std::string_view csharp_sending = R"(
            public void {0}{4}(global::Mien.Character who)
            {{
                var all = idArguments();
                who.{1}(Name, idValues.First(all, {2}));
                idValues.Return(all);
            }}

            public int {0}Around(global::Mien.World world, global::Mien.Point3 point, double within)
            {{
                var all = idArguments();
                int reached = world.{1}Around(point, within, Name, idValues.First(all, {2}));
                idValues.Return(all);
                return reached;
            }}

            private global::Mien.Argument[] idArguments()
            {{
                var all = idValues.Rent({2});
{3}                return all;
            }}
)";

/// {0} is the library's event, {1} the struct and {2} the lines that fill it in.
constexpr std::string_view csharp_reading = R"(
            public static bool TryRead(in global::Mien.{0} from, out {1} read)
            {{
                read = default;
                if (from.Name != Name) return false;
{2}                return true;
            }}
)";

/// How a parameter is declared, written and read. {0} is the field or the arguments and the name,
/// {1} the enum of a choice and {2} the arms of a switch over it.
struct CsharpType {
  std::string_view declared, written, read;
};

CsharpType csharp_type(DataType type) {
  switch (type) {
    case DataType::boolean:
      return {"bool", "{0}", "idValues.Boolean({0})"};
    case DataType::number:
      return {"double", "{0}", "idValues.Number({0})"};
    case DataType::integer:
      return {"long", "(double){0}", "idValues.Integer({0})"};
    case DataType::point:
      return {"global::Mien.Point3?", "idValues.Of({0})", "idValues.Point({0})"};
    case DataType::choice:
      return {"{1}?", "(string?)({0} switch {{ {2}_ => null }})",
              "idValues.Text({0}) switch {{ {2}_ => ({1}?)null }}"};
    case DataType::target:
    case DataType::text:
      break;
  }
  return {"string?", "{0}", "idValues.Text({0})"};
}

std::string csharp_literal(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const auto code = static_cast<std::uint32_t>(take_character(text));
    if (code >= ' ' && code < 0x7F && code != '"' && code != '\\') {
      literal += static_cast<char>(code);
    } else {
      literal += code > 0xFFFF ? fmt::format("\\U{:08X}", code) : fmt::format("\\u{:04X}", code);
    }
  }
  return literal + '"';
}

/// `got_a_gift` is GotAGift. An underscore stays unless a small letter follows, so `wave_1_2` and
/// `wave_12` stay apart.
std::string pascal_case(std::string_view name) {
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::string joined;
  for (const char letter : name) {
    const bool follows_gap = joined.size() > 1 && joined.back() == '_' && is_small(letter);
    if (follows_gap) joined.pop_back();
    const bool is_capital = follows_gap || (joined.empty() && is_small(letter));
    joined += is_capital ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return portable_identifier(joined);
}

struct CsharpScope : IdentifierScope {
  /// A member can't have the name of the type that it is in.
  explicit CsharpScope(std::string_view owner, std::string_view members = {})
      : IdentifierScope(fmt::format("{}{}{} ", members_of_object, members, owner)) {}
  std::string operator()(std::string_view name) { return add(name, pascal_case(name)); }
};

std::string csharp_class(std::string_view name, std::string_view body, std::size_t indent) {
  return fmt::format("\n{0}public static class {1}\n{0}{{\n{2}{0}}}\n", std::string(indent, ' '),
                     name, body.substr(body.starts_with('\n') ? 1 : 0));
}

std::string csharp_constants(const std::vector<Constant>& constants, std::string_view owner,
                             std::size_t indent) {
  CsharpScope scope(owner);
  std::string code;
  for (const Constant& each : constants) {
    const std::string name = scope(each.name);
    code += each.members.empty()
                ? fmt::format("{}public const string {} = {};\n", std::string(indent, ' '), name,
                              csharp_literal(each.text))
                : csharp_class(name, csharp_constants(each.members, name, indent + 4), indent);
  }
  return code;
}

std::string csharp_methods(Use use, std::string_view type, std::size_t count,
                           std::string_view lines) {
  switch (use) {
    case Use::send:
      return fmt::format(csharp_sending, "Send", "SendEvent", count, lines, "To");
    case Use::invoke:
      return fmt::format(csharp_sending, "Invoke", "InvokeScript", count, lines, "On");
    case Use::read_action:
      return fmt::format(csharp_reading, "ActionStartedEvent", type, lines);
    case Use::read_cue:
      return fmt::format(csharp_reading, "CueEvent", type, lines);
  }
  return {};
}

std::string csharp_struct(Use use, const Signature& signature, std::string_view type) {
  const bool is_read = use == Use::read_action || use == Use::read_cue;
  CsharpScope scope(type, members_of_structs);
  std::vector<std::string> fields;
  for (const Parameter& each : signature.parameters) fields.push_back(scope(each.name));

  std::string body, lines;
  for (std::size_t place = 0; place < fields.size(); ++place) {
    const Parameter& parameter = signature.parameters[place];
    const std::string choice = scope.add_unused(fields[place] + "Choice");
    CsharpScope choices({});
    std::vector<std::string> members;
    std::string arms;
    for (const std::string_view name : parameter.choices) {
      const std::string member = choice + "." + members.emplace_back(choices(name));
      const std::string text = csharp_literal(name);
      arms += fmt::format("{} => {}, ", is_read ? text : member, is_read ? member : text);
    }
    if (parameter.type == DataType::choice) {
      body +=
          fmt::format("            public enum {} {{ {} }}\n", choice, fmt::join(members, ", "));
    }
    const auto fill = [&](std::string_view form, std::string_view value) {
      return fmt::format(fmt::runtime(form), value, choice, arms);
    };
    const CsharpType forms = csharp_type(parameter.type);
    const std::string name = csharp_literal(parameter.name);
    body += fmt::format("            public {} {};\n", fill(forms.declared, ""), fields[place]);
    lines += is_read ? fmt::format("                read.{} = {};\n", fields[place],
                                   fill(forms.read, "from.Arguments, " + name))
                     : fmt::format("                all[{}] = new global::Mien.Argument({}, {});\n",
                                   place, name, fill(forms.written, fields[place]));
  }
  return fmt::format(
      "\n        public struct {}\n        {{\n            public const string Name = {};\n{}{}"
      "        }}\n",
      type, csharp_literal(signature.name), body, csharp_methods(use, type, fields.size(), lines));
}

}  // namespace

std::string write_csharp(const Catalog& catalog, std::string_view space) {
  check_namespace(space, ".", csharp_keywords);
  std::string code = csharp_constants(list_constants(catalog), {}, 4);
  for (const SignatureGroup& group : list_signatures(catalog)) {
    const std::string owner = pascal_case(group.name);
    CsharpScope scope(owner, members_of_structs);
    std::string structs;
    for (const Signature& signature : group.members) {
      structs += csharp_struct(group.use, signature, scope(signature.name));
    }
    code += csharp_class(owner, structs, 4);
  }
  return fmt::format(
      "{}\n// <auto-generated/>\n#nullable enable\n#pragma warning disable CS1591\n\n"
      "namespace {}\n{{{}{}}}\n",
      ids_first_line, space, code, csharp_conversions);
}

}  // namespace mien::compiler::ids
