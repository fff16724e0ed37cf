#include <optional>

#include "runtime/json/writer.hpp"
#include "runtime/verbs/numbers.hpp"
#include "runtime/verbs/offers.hpp"

// A JSON Schema within OpenAI's strict mode: an object at the root, every field required, no other
// fields, and `anyOf`.

namespace mien {
namespace detail {
namespace {

// OpenAI's limits. Bytes are counted for characters, which errs on the safe side.
constexpr std::size_t most_enum_values = 1000;
constexpr std::size_t most_name_bytes = 120'000;
constexpr std::size_t most_values_of_short_enum = 250;
constexpr std::size_t most_bytes_of_long_enum = 15'000;

constexpr std::string_view object_start = R"({"type":"object","properties":{)";

/// How much a schema spells out.
struct SchemaDetail {
  /// The targets are listed once, under `$defs`.
  bool shares_targets = false;
  /// A parameter with more names than this takes any string, and is left to accept_reply().
  std::size_t longest_list = most_enum_values;
  /// As write_number_schema() takes it.
  std::uint32_t steps = 100;
};

struct NameCount {
  std::size_t names = 0;
  std::size_t bytes = 0;
};

class SchemaWriter {
 public:
  SchemaWriter(const Offers& offers, std::span<char> buffer) : offers_(offers), buffer_(buffer) {}

  /// Starts over, and says whether the schema is within the limits.
  bool write(const SchemaDetail& detail) {
    detail_ = detail;
    out_ = Writer(buffer_);
    used_ = {.bytes = std::string_view("say action target").size()};
    shared_.reset();
    out_.raw(object_start).raw(R"("say":{"type":"string"},"action":)");
    bool any = false;
    offers_.each_on_offer([&](std::uint32_t number) {
      out_.raw(any ? "," : R"({"anyOf":[{"type":"null"},)");
      write_verb(number);
      any = true;
    });
    out_.raw(any ? "]}" : R"({"type":"null"})");
    out_.raw(R"(},"required":["say","action"],"additionalProperties":false)");
    if (shared_) {
      out_.raw(R"(,"$defs":{"target":)");
      write_names(*shared_);
      out_.raw("}");
    }
    out_.raw("}");
    return used_.names <= most_enum_values && used_.bytes <= most_name_bytes;
  }

  [[nodiscard]] Written result() const { return out_.result(); }

 private:
  NameCount count_names(const Parameter& parameter) {
    const bool is_target = parameter.names == Parameter::Names::targets;
    if (is_target && targets_.names > 0) return targets_;
    NameCount count;
    for (const std::string_view name : offers_.names(parameter)) {
      count = {count.names + 1, count.bytes + name.size()};
    }
    if (is_target) targets_ = count;
    return count;
  }

  void write_names(const Parameter& parameter) {
    constexpr std::string_view list_start = R"({"type":"string","enum":[)";
    const NameCount count = count_names(parameter);
    const bool in_parts =
        count.names > most_values_of_short_enum && count.bytes > most_bytes_of_long_enum;
    out_.raw(in_parts ? R"({"anyOf":[)" : "").raw(list_start);
    std::size_t written = 0;
    for (const std::string_view name : offers_.names(parameter)) {
      if (in_parts && written > 0 && written % most_values_of_short_enum == 0) {
        out_.raw("]},").raw(list_start);
      }
      out_.next().string(name);
      ++written;
    }
    out_.raw(in_parts ? "]}]}" : "]}");
    used_ = {used_.names + count.names, used_.bytes + count.bytes};
  }

  void write_value(const Parameter& parameter) {
    if (parameter.type == blob::Type::number || parameter.type == blob::Type::integer) {
      const std::size_t start = out_.size();
      const std::size_t listed = write_number_schema(parameter, detail_.steps, out_);
      used_ = {used_.names + listed, used_.bytes + (listed > 0 ? out_.size() - start : 0)};
    } else if (parameter.type == blob::Type::point) {
      out_.raw(R"({"type":"array","items":{"type":"number"},"minItems":3,"maxItems":3})");
    } else if (parameter.type == blob::Type::boolean) {
      out_.raw(R"({"type":"boolean"})");
    } else if (parameter.type != blob::Type::choice ||
               count_names(parameter).names > detail_.longest_list) {
      out_.raw(R"({"type":"string"})");
    } else if (parameter.names == Parameter::Names::targets && detail_.shares_targets) {
      out_.raw(R"({"$ref":"#/$defs/target"})");
      shared_ = parameter;
    } else {
      write_names(parameter);
    }
  }

  void write_verb(std::uint32_t number) {
    const Parameters parameters = offers_.parameters(number);
    const std::string_view name = offers_.texts[offers_.verb(number).name()];
    used_ = {used_.names + 1, used_.bytes + name.size() + std::string_view("verb params").size()};
    out_.raw(object_start).raw(R"("verb":{"type":"string","enum":[)").string(name);
    out_.raw(R"(]},"params":)").raw(object_start);
    for (const Parameter& parameter : parameters) {
      out_.key(parameter.name);
      used_.bytes += parameter.name.size();
      write_value(parameter);
    }
    out_.raw(R"(},"required":[)");
    for (const Parameter& parameter : parameters) out_.next().string(parameter.name);
    out_.raw(R"(],"additionalProperties":false}},"required":["verb","params"])");
    out_.raw(R"(,"additionalProperties":false})");
  }

  const Offers& offers_;
  std::span<char> buffer_;
  SchemaDetail detail_;
  Writer out_;
  NameCount used_;
  /// Counted once, since leaving out those that repeat is slow.
  NameCount targets_;
  /// A parameter that refers to `$defs`.
  std::optional<Parameter> shared_;
};

}  // namespace
}  // namespace detail

Written write_schema(const World& world, Character who, std::span<char> buffer, const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  const detail::Offers offers(world, who, turn);
  detail::SchemaWriter schema(offers, buffer);
  if (schema.write({})) return schema.result();
  // Numbers are made coarser first. That loses no action, but a name that is not listed may.
  for (const std::size_t longest_list : {1000U, 250U, 50U, 10U, 0U}) {
    for (const std::uint32_t steps : {100U, 20U, 4U}) {
      if (schema.write({true, longest_list, steps})) return schema.result();
    }
  }
  schema.write({.longest_list = 0, .steps = 0});
  return schema.result();
}

}  // namespace mien
