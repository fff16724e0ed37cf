#include "runtime/json/writer.hpp"
#include "runtime/verbs/offers.hpp"

// A JSON Schema within OpenAI's strict mode: an object at the root, every field required, no other
// fields, and `anyOf`.

namespace mien {
namespace detail {
namespace {

constexpr std::string_view object_start = R"({"type":"object","properties":{)";

/// Writes `text`, which ends inside the list of required fields, and closes the object.
Writer& end_object(std::string_view text, Writer& out) {
  return out.raw(text).raw(R"(],"additionalProperties":false})");
}

void write_value_schema(const Offers& offers, const Parameter& parameter, Writer& out) {
  out.raw("{").key("type");
  if (parameter.type == blob::Type::choice) {
    out.string("string").key("enum").raw("[");
    offers.each_name(parameter, [&](std::string_view name) { out.next().string(name); });
    out.raw("]");
  } else if (parameter.type == blob::Type::number || parameter.type == blob::Type::integer) {
    out.string(parameter.type == blob::Type::number ? "number" : "integer");
    if (parameter.bounded)
      out.key("minimum").number(parameter.min).key("maximum").number(parameter.max);
  } else if (parameter.type == blob::Type::point) {
    out.raw(R"("array","items":{"type":"number"},"minItems":3,"maxItems":3)");
  } else {
    out.string(parameter.type == blob::Type::boolean ? "boolean" : "string");
  }
  out.raw("}");
}

void write_verb_schema(const Offers& offers, std::uint32_t number, Writer& out) {
  const Parameters parameters = offers.parameters(number);
  out.raw(object_start).raw(R"("verb":{"type":"string","enum":[)");
  out.string(offers.texts[offers.verb(number).name()]).raw(R"(]},"params":)").raw(object_start);
  for (const Parameter& parameter : parameters) {
    write_value_schema(offers, parameter, out.key(parameter.name));
  }
  out.raw(R"(},"required":[)");
  for (const Parameter& parameter : parameters) out.next().string(parameter.name);
  end_object(R"(},"required":["verb","params")", end_object("", out));
}

}  // namespace
}  // namespace detail

Written write_schema(const World& world, Character who, std::span<char> buffer, const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  const detail::Offers offers(world, who, turn);
  detail::Writer out(buffer);
  out.raw(detail::object_start).raw(R"("say":{"type":"string"},"action":)");
  bool any = false;
  offers.each_on_offer([&](std::uint32_t number) {
    detail::write_verb_schema(offers, number, out.raw(any ? "," : R"({"anyOf":[{"type":"null"},)"));
    any = true;
  });
  out.raw(any ? "]}" : R"({"type":"null"})");
  return detail::end_object(R"(},"required":["say","action")", out).result();
}

}  // namespace mien
