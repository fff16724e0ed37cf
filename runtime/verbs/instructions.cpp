#include "runtime/json/writer.hpp"
#include "runtime/prompt/wording.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien {
namespace detail {
namespace {

/// The catalog's texts about verbs, in the language of one turn.
class TurnTexts {
 public:
  TurnTexts(const World& world, Character who, const Turn& turn)
      : table(content(world.catalog()).verbs()),
        speaker(core(world).characters[who.index]),
        language(turn.language.empty() ? speaker.language.index
                                       : choose_language(world.catalog(), turn.language).index),
        languages_(world.catalog().language_count()),
        wording_(world, speaker,
                 turn.toward.empty() ? Names::player()
                                     : core(world).names.find(world.catalog(), turn.toward),
                 turn.toward, language) {}

  /// Null in a blob that is older than verbs.
  const blob::Verbs* const table;
  const Identity& speaker;
  const std::uint32_t language;

  [[nodiscard]] const blob::Message& of(const flatbuffers::Vector<const blob::Message*>* messages,
                                        std::uint32_t owner) const {
    return all(messages)[std::size_t{owner} * languages_ + language];
  }

  Writer& write(const blob::Message& message, Writer& out) const {
    wording_.walk(
        message, [&](const Words& words) { out.raw(words.text); }, [] {});
    return out;
  }

 private:
  std::uint32_t languages_;
  Wording wording_;
};

void write_placeholder(const Offers& offers, const Parameter& parameter, Writer& out) {
  if (parameter.type == blob::Type::choice) {
    std::string_view before;
    offers.each_name(parameter, [&](std::string_view name) {
      out.raw(before).string(name);
      before = " | ";
    });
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
}  // namespace detail

Written write_persona(const World& world, Character who, std::span<char> buffer, const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  const detail::TurnTexts texts(world, who, turn);
  detail::Writer out(buffer);
  if (texts.table != nullptr && texts.speaker.model) {
    texts.write(texts.of(texts.table->personas(), texts.speaker.model.index()), out);
  }
  return out.result();
}

Written write_instructions(const World& world, Character who, std::span<char> buffer,
                           const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  constexpr std::string_view form = R"({"say": "...", "action": null})";
  const detail::TurnTexts texts(world, who, turn);
  detail::Writer out(buffer);
  if (texts.table == nullptr) return out.raw(form).result();

  const blob::Instructions& wording = detail::all(texts.table->instructions())[texts.language];
  texts.write(wording.answer(), out).raw("\n").raw(form);
  const detail::Offers offers(world, who, turn);
  bool any = false;
  offers.each_on_offer([&](std::uint32_t number) {
    if (!any) texts.write(wording.actions(), out.raw("\n"));
    any = true;
    detail::write_verb_line(offers, texts, number, out);
  });
  return out.result();
}

}  // namespace mien
