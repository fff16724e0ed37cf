#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "compiler/shape/scalars.hpp"
#include "compiler/shape/slot.hpp"
#include "compiler/text/characters.hpp"
#include "runtime/catalog/finite.hpp"

// The schema guides a text editor; the compiler has the last word. So it errs toward accepting, and
// `null` stands everywhere, since a key with no value counts as left out.

namespace mien::compiler {
namespace {

using nlohmann::ordered_json;

constexpr std::string_view decimal_pattern = R"(([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?)";
constexpr std::string_view not_finite_pattern = R"(\.?([nN][aA][nN]|[iI][nN][fF])(inity)?)";

// Regular expressions share no syntax for "a letter", so this rules out only what is ASCII.
constexpr std::string_view id_pattern = R"(^([A-Za-z_]|[^ -~])([A-Za-z0-9_]|[^ -~])*$)";

ordered_json any_of_types(std::initializer_list<const char*> types) {
  ordered_json schema;
  for (const char* type : types) schema["type"].push_back(type);
  schema["type"].push_back("null");
  return schema;
}

ordered_json patterned(std::initializer_list<const char*> types, std::string_view pattern) {
  ordered_json schema = any_of_types(types);
  schema["pattern"] = pattern;
  return schema;
}

/// `4`, not `4.0`.
ordered_json plain_number(double value) {
  return ordered_json::parse(format_number(value));
}

ordered_json amount_schema(const Shape& shape, std::string_view suffix) {
  const std::string amount = shape.allows_non_finite
                                 ? fmt::format("({}|{})", decimal_pattern, not_finite_pattern)
                                 : std::string(decimal_pattern);
  ordered_json schema = patterned({shape.type == Type::integer ? "integer" : "number", "string"},
                                  fmt::format("^ *[-+]?{}{} *$", amount, suffix));
  if (detail::is_finite(shape.min)) {
    schema[shape.excludes_min ? "exclusiveMinimum" : "minimum"] = plain_number(shape.min);
  }
  if (detail::is_finite(shape.max)) schema["maximum"] = plain_number(shape.max);
  return schema;
}

/// An editor offers the `enum`; the pattern lets other letter cases and retired words pass.
ordered_json choice_schema(std::span<const std::string_view> words, ordered_json offered) {
  std::string pattern;
  for (const std::string_view word : words) {
    if (!pattern.empty()) pattern += '|';
    for (const char c : ascii_lower(word)) {
      const bool is_letter = c >= 'a' && c <= 'z';
      pattern += is_letter ? fmt::format("[{}{}]", c, static_cast<char>(c - 'a' + 'A'))
                           : fmt::format("[{}]", c);
    }
  }
  ordered_json schema;
  schema["anyOf"].push_back({{"enum", std::move(offered)}});
  schema["anyOf"].push_back(patterned({"string"}, "^(" + pattern + ")$"));
  return schema;
}

ordered_json default_value(const Field& field) {
  const Type type = field.shape->type;
  if (type == Type::boolean) return parse_boolean(field.fallback).value;
  const Parsed<double> number = parse_number(field.fallback);
  return number && type != Type::text ? plain_number(number.value) : ordered_json(field.fallback);
}

/// "a list of bands" gives "list_of_bands".
std::string definition_name(std::string_view noun) {
  for (const std::string_view article : {"a ", "an ", "the "}) {
    if (noun.starts_with(article)) noun.remove_prefix(article.size());
  }
  noun = noun.substr(0, std::min(noun.find(','), noun.find(" such as ")));
  std::string name;
  for (const char c : ascii_lower(noun)) {
    if (c == ' ' || (c >= 'a' && c <= 'z')) name += c == ' ' ? '_' : c;
  }
  return name.empty() ? "value" : name;
}

class SchemaWriter {
 public:
  ordered_json document(const Shape& root, std::string_view title) {
    ordered_json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                           {"title", title}};
    schema["allOf"].push_back(reference(root));
    for (const auto& [name, definition] : definitions_) schema["definitions"][name] = definition;
    return schema;
  }

 private:
  /// Each shape is defined once, so shapes may be shared or contain themselves.
  ordered_json reference(const Shape& shape) {
    const auto [named, is_new] = names_.try_emplace(&shape);
    if (is_new) {
      const std::string stem = definition_name(shape.noun);
      named->second = stem;
      for (int n = 2; !definitions_.try_emplace(named->second).second; ++n) {
        named->second = fmt::format("{}_{}", stem, n);
      }
      definitions_[named->second] = define(shape);
    }
    return {{"$ref", "#/definitions/" + named->second}};
  }

  ordered_json define(const Shape& shape) {
    switch (shape.type) {
      case Type::boolean:
        return choice_schema(std::to_array<std::string_view>({"true", "false"}),
                             ordered_json::array({true, false}));
      case Type::number:
      case Type::integer:
        return amount_schema(shape, "");
      case Type::rate:
        return amount_schema(shape, "( */ *([1-9][0-9]*)?[dhms])?( +real)?");
      case Type::duration:
        return patterned({"string"},
                         fmt::format("^[-+]?({} *(d|h|ms|m|s) *)+( real)?$", decimal_pattern));
      case Type::time_of_day:
        return patterned({"string"}, "^([01]?[0-9]|2[0-4])(:[0-5][0-9]){1,2}$");
      case Type::id:
        return patterned({"string", "boolean"}, id_pattern);
      case Type::language:
        return patterned({"string"}, "^([A-Za-z]{2,3}|[xX])([-_][A-Za-z0-9]{1,8})*$");
      case Type::choice:
        return choice_schema(shape.choices,
                             shape.choices.first(shape.choices.size() - shape.retired_choices));
      case Type::text:
        return any_of_types({"string", "number", "boolean"});
      case Type::range:
      case Type::list:
        return define_list(shape);
      case Type::map:
        return define_map(shape);
      case Type::record:
        return define_record(shape);
      case Type::one_of: {
        ordered_json schema;
        for (const Shape* other : shape.alternatives) schema["anyOf"].push_back(reference(*other));
        return schema;
      }
      case Type::any:
        break;
    }
    return ordered_json::object();
  }

  ordered_json define_list(const Shape& shape) {
    ordered_json schema = any_of_types({"array"});
    if (shape.type == Type::range) {
      schema["items"] = amount_schema(shape, "");
      schema["minItems"] = 2;
      schema["maxItems"] = 2;
    } else {
      schema["items"] = reference(*shape.item);
    }
    return schema;
  }

  ordered_json define_map(const Shape& shape) {
    ordered_json schema = any_of_types({"object"});
    schema["properties"]["<<"] = merge_key();
    for (const Field* field : shape.fields)
      schema["properties"][std::string(field->key)] = reference(*field->shape);
    schema["propertyNames"]["anyOf"].push_back(reference(*shape.key));
    schema["propertyNames"]["anyOf"].push_back({{"const", "<<"}});
    schema["additionalProperties"] = reference(*shape.item);
    return schema;
  }

  ordered_json define_record(const Shape& shape) {
    ordered_json schema = any_of_types({"object"});
    ordered_json required;
    for (const Field* field : shape.fields) {
      // Draft 7 ignores whatever stands beside a `$ref`.
      ordered_json property = {{"description", field->help}};
      if (!field->fallback.empty()) property["default"] = default_value(*field);
      property["allOf"].push_back(reference(*field->shape));
      schema["properties"][std::string(field->key)] = std::move(property);
      if (field->required) required.push_back(field->key);
    }
    schema["properties"]["<<"] = merge_key();
    schema["additionalProperties"] = false;
    if (!required.empty()) {
      schema["if"]["required"].push_back("<<");
      schema["else"]["required"] = std::move(required);
    }
    return schema;
  }

  /// For validators that do not apply merges themselves.
  static ordered_json merge_key() { return {{"doNotSuggest", true}}; }

  std::map<const Shape*, std::string> names_;
  std::map<std::string, ordered_json> definitions_;
};

}  // namespace

std::string json_schema(const Shape& root, std::string_view title) {
  return SchemaWriter().document(root, title).dump(2) + '\n';
}

}  // namespace mien::compiler
