#include "runtime/verbs/instructions.hpp"

namespace mien {
namespace detail {
namespace {

void write_placeholder(const Offers& offers, const Parameter& parameter, Writer& out) {
  if (parameter.type == blob::Type::choice) {
    std::string_view before;
    for (const std::string_view name : offers.names(parameter)) {
      out.raw(before).string(name);
      before = " | ";
    }
  } else if (parameter.type == blob::Type::number || parameter.type == blob::Type::integer) {
    out.raw(parameter.type == blob::Type::number ? "<number" : "<integer");
    if (parameter.bounded) out.raw(" ").number(parameter.min).raw("..").number(parameter.max);
    out.raw(">");
  } else if (parameter.type == blob::Type::boolean) {
    out.raw("true | false");
  } else {
    out.raw(parameter.type == blob::Type::point ? "[<x>, <y>, <z>]" : R"("...")");
  }
}

void write_verb_line(const Offers& offers, const TurnTexts& texts, std::uint32_t number,
                     Writer& out) {
  const std::size_t before_text = out.raw("\n- ").size();
  texts.write(texts.of(texts.table->verb_texts(), number), out);
  out.raw(out.size() > before_text ? ": " : "").raw(R"({"verb": )");
  out.string(offers.texts[offers.verb(number).name()]).raw(R"(, "params": {)");
  std::string_view before;
  for (const Parameter& parameter : offers.parameters(number)) {
    write_placeholder(offers, parameter, out.raw(before).string(parameter.name).raw(": "));
    before = ", ";
  }
  out.raw("}}");
}

}  // namespace

void add_persona(const TurnTexts& texts, Writer& out) {
  if (texts.table != nullptr && texts.speaker.model)
    texts.write(texts.of(texts.table->personas(), texts.speaker.model.index()), out);
}

void add_instructions(const Offers& offers, const TurnTexts& texts, Writer& out) {
  constexpr std::string_view form = R"({"say": "...", "action": null})";
  if (texts.table == nullptr) return (void)out.raw(form);
  const blob::Instructions& wording = all(texts.table->instructions())[texts.language];
  texts.write(wording.answer(), out).raw("\n").raw(form);
  bool any = false;
  offers.each_on_offer([&](std::uint32_t number) {
    if (!any) texts.write(wording.actions(), out.raw("\n"));
    any = true;
    write_verb_line(offers, texts, number, out);
  });
}

}  // namespace detail

Written write_persona(const World& world, Character who, std::span<char> buffer, const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  detail::Writer out(buffer);
  add_persona(detail::TurnTexts(world, who, turn), out);
  return out.result();
}

Written write_instructions(const World& world, Character who, std::span<char> buffer,
                           const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  detail::Writer out(buffer);
  add_instructions(detail::Offers(world, who, turn), detail::TurnTexts(world, who, turn), out);
  return out.result();
}

}  // namespace mien
