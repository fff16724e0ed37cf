#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "compiler/ids/identifiers.hpp"
#include "compiler/ids/ids.hpp"
#include "compiler/ids/listing.hpp"
#include "compiler/text/files.hpp"

namespace mien::compiler::ids {
namespace {

/// The keywords, and the macros of common headers that a designer may come to use as a name.
constexpr std::string_view cpp_reserved =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if inline int long mutable namespace new"
    " noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct"
    " switch template this thread_local throw true try typedef typeid typename typeof union "
    "unsigned"
    " using virtual void volatile wchar_t while xor xor_eq"
    " errno stdin stdout stderr linux unix i386 sun EOF NULL NAN INFINITY TRUE FALSE DEBUG NDEBUG"
    " near far small hyper interface pascal cdecl IN OUT ERROR DELETE"
    " None True False Bool Status Success Always Above Below emit forever signals slots ";

constexpr std::string_view cpp_conversions = R"(
template <class> struct Event;
template <class> struct Invocation;
template <class> struct Action;
template <class> struct Cue;

using Texts = ::std::initializer_list<::std::string_view>;

inline ::mien::Value value_of(const ::std::optional<::mien::Point>& point) {
  return point ? ::mien::Value(*point) : ::mien::Value();
}
inline ::mien::Value value_of(::std::string_view text) {
  return text.empty() ? ::mien::Value() : ::mien::Value(text);
}
template <class Choice>
::mien::Value value_of(const ::std::optional<Choice>& choice, Texts texts) {
  const bool is_known = choice && static_cast<::std::size_t>(*choice) < texts.size();
  return is_known ? ::mien::Value(texts.begin()[static_cast<::std::size_t>(*choice)]) : ::mien::Value();
}

inline ::std::int64_t integer_in(const ::mien::Value& value) {
  if (value.number >= 0x1p63) return INT64_MAX;
  return value.number <= -0x1p63 ? INT64_MIN : static_cast<::std::int64_t>(value.number);
}
inline ::std::optional<::mien::Point> point_in(const ::mien::Value& value) {
  if (value.kind != ::mien::Value::Kind::point) return ::std::nullopt;
  return value.point;
}
template <class Choice>
::std::optional<Choice> choice_in(const ::mien::Value& value, Texts texts) {
  for (const ::std::string_view& text : texts) {
    if (text == value.text) return static_cast<Choice>(&text - texts.begin());
  }
  return ::std::nullopt;
}
)";

constexpr std::string_view cpp_calls = R"(
template <class T>
::mien::Status send_event(::mien::World& world, ::mien::Character who, const T& event) {
  return ::mien::send_event(world, who, name_of<T>, detail::Event<T>::write(event));
}
template <class T>
::mien::Result<::std::uint32_t> send_event_around(::mien::World& world, const ::mien::Point& point,
                                                  double within, const T& event) {
  return ::mien::send_event_around(world, point, within, name_of<T>, detail::Event<T>::write(event));
}
template <class T>
::mien::Status invoke_script(::mien::World& world, ::mien::Character who, const T& script) {
  return ::mien::invoke_script(world, who, name_of<T>, detail::Invocation<T>::write(script));
}
template <class T>
::mien::Result<::std::uint32_t> invoke_script_around(::mien::World& world, const ::mien::Point& point,
                                                     double within, const T& script) {
  return ::mien::invoke_script_around(world, point, within, name_of<T>,
                                      detail::Invocation<T>::write(script));
}

/// The arguments, if the event starts that action or is that cue. Texts last as long as the event's.
template <class T>
::std::optional<T> as(const ::mien::Event& event) {
  if constexpr (requires { &detail::Cue<T>::read; }) {
    if (event.type != ::mien::EventType::cue || event.cue.name != name_of<T>) return ::std::nullopt;
    return detail::Cue<T>::read(event.cue.arguments);
  } else {
    if (event.type != ::mien::EventType::action_started || event.action.name != name_of<T>) {
      return ::std::nullopt;
    }
    return detail::Action<T>::read(event.action.arguments);
  }
}
)";

/// How a parameter is declared, written and read. {0} is the member or the value, {1} the enum of a
/// choice and {2} its texts.
struct CppType {
  std::string_view declared, written, read;
};

CppType cpp_type(DataType type) {
  switch (type) {
    case DataType::boolean:
      return {"bool", "{0}", "{0}.boolean"};
    case DataType::number:
      return {"double", "{0}", "{0}.number"};
    case DataType::integer:
      return {"::std::int64_t", "{0}", "integer_in({0})"};
    case DataType::point:
      return {"::std::optional<::mien::Point>", "value_of({0})", "point_in({0})"};
    case DataType::choice:
      return {"::std::optional<{1}>", "value_of({0}, {{{2}}})", "choice_in<{1}>({0}, {{{2}}})"};
    case DataType::target:
    case DataType::text:
      break;
  }
  return {"::std::string_view", "value_of({0})", "{0}.text"};
}

/// In ASCII, so that it is the same bytes whatever encoding a compiler assumes.
std::string cpp_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\' && byte != '?';
    literal += is_plain ? std::string(1, letter) : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

struct CppScope : IdentifierScope {
  CppScope() : IdentifierScope(std::string(cpp_reserved)) {}
  std::string operator()(std::string_view name) { return add(name, portable_identifier(name)); }
};

std::string cpp_constants(const std::vector<Constant>& constants) {
  CppScope scope;
  std::string code;
  for (const Constant& each : constants) {
    code += each.members.empty() ? fmt::format("inline constexpr ::std::string_view {} = {};\n",
                                               scope(each.name), cpp_literal(each.text))
                                 : fmt::format("\nnamespace {} {{\n{}}}\n", scope(each.name),
                                               cpp_constants(each.members));
  }
  return code;
}

/// The parts of the file to which each signature adds.
struct CppSignatures {
  std::string structs, names, conversions;

  void add(const SignatureGroup& group) {
    CppScope scope;
    structs += fmt::format("\nnamespace {} {{\n", group.name);
    for (const Signature& signature : group.members) add(group, signature, scope(signature.name));
    structs += "}\n";
  }

  void add(const SignatureGroup& group, const Signature& signature, const std::string& type) {
    const std::string path = fmt::format("{}::{}", group.name, type);
    const bool is_read = group.use == Use::read_action || group.use == Use::read_cue;
    CppScope scope;
    std::vector<std::string> members;
    for (const Parameter& each : signature.parameters) members.push_back(scope(each.name));
    // A member may have its struct's name, but an enum may not.
    (void)scope.add_unused(type);

    std::string body;
    std::vector<std::string> values;
    for (std::size_t place = 0; place < members.size(); ++place) {
      const Parameter& parameter = signature.parameters[place];
      const std::string choice = scope.add_unused(members[place] + "_choice");
      CppScope choices;
      std::vector<std::string> enumerators, texts;
      for (const std::string_view name : parameter.choices) {
        enumerators.push_back(choices(name));
        texts.push_back(cpp_literal(name));
      }
      if (parameter.type == DataType::choice) {
        body += fmt::format("  enum class {} {{ {} }};\n", choice, fmt::join(enumerators, ", "));
      }
      const auto fill = [&](std::string_view form, std::string_view value, std::string_view named) {
        return fmt::format(fmt::runtime(form), value, named, fmt::join(texts, ", "));
      };
      const CppType forms = cpp_type(parameter.type);
      const std::string name = cpp_literal(parameter.name);
      body += fmt::format("  {} {}{{}};\n", fill(forms.declared, "", choice), members[place]);
      values.push_back(
          is_read
              ? fill(forms.read, fmt::format("from[{}]", name), fmt::format("{}::{}", path, choice))
              : fmt::format("{{{}, {}}}", name, fill(forms.written, "from." + members[place], "")));
    }
    structs += fmt::format("struct {} {{{}{}}};\n", type, body.empty() ? "" : "\n", body);
    names += fmt::format("template <> inline constexpr ::std::string_view name_of<{}> = {};\n",
                         path, cpp_literal(signature.name));
    add_conversion(group.use, path, values);
  }

  void add_conversion(Use use, const std::string& path, const std::vector<std::string>& values) {
    constexpr std::array templates{"Event", "Invocation", "Action", "Cue"};
    const std::string_view from = values.empty() ? "" : " from";
    const std::string list = fmt::format("{{{}}}", fmt::join(values, ", "));
    const std::string function =
        use == Use::read_action || use == Use::read_cue
            ? fmt::format("{} read(const ::mien::Arguments&{}) {{ return {}; }}", path, from, list)
            : fmt::format(
                  "::std::array<::mien::Argument, {}> write(const {}&{}) {{ return {{{}}}; }}",
                  values.size(), path, from, values.empty() ? "" : list);
    conversions += fmt::format("\ntemplate <> struct {}<{}> {{\n  static {}\n}};\n",
                               templates.at(static_cast<std::size_t>(use)), path, function);
  }
};

}  // namespace

std::string write_cpp(const Catalog& catalog, std::string_view space) {
  check_namespace(space, "::", cpp_reserved);
  CppSignatures signatures;
  for (const SignatureGroup& group : list_signatures(catalog)) signatures.add(group);
  return fmt::format(R"({}
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include <mien/behavior.hpp>

namespace {} {{
{}{}
/// The catalog's name for an event, an invocation, an action or a cue.
template <class T> inline constexpr ::std::string_view name_of = T::is_not_of_this_catalog;
{}
namespace detail {{
{}{}
}}  // namespace detail
{}
}}
)",
                     ids_first_line, space, cpp_constants(list_constants(catalog)),
                     signatures.structs, signatures.names, cpp_conversions, signatures.conversions,
                     cpp_calls);
}

}  // namespace mien::compiler::ids
