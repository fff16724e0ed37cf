#include "compiler/catalog/dump.hpp"

#include <mien_generated.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>

#include "compiler/behavior/behavior_dump.hpp"
#include "compiler/core/dumped_values.hpp"
#include "compiler/history/history_dump.hpp"
#include "compiler/presence/presence_dump.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::compiler {
namespace {

using nlohmann::ordered_json;

/// Quotes braces as MessageFormat does, so that a literal cannot be taken for an argument.
void append_literal(std::string& out, std::string_view literal) {
  for (const char c : literal) {
    if (c == '{' || c == '}') {
      out += {'\'', c, '\''};
    } else {
      out += c;
    }
  }
}

/// `text_for(gender)` if that is the same for all; else `{argument: {gender: ...}}`.
template <class TextFor>
ordered_json select_by_gender(const char* argument, const TextFor& text_for) {
  ordered_json other = text_for(blob::Gender::other);
  ordered_json cases;
  for (const blob::Gender gender : blob::EnumValuesGender()) {
    ordered_json text = text_for(gender);
    if (text != other) cases[blob::EnumNameGender(gender)] = std::move(text);
  }
  if (cases.empty()) return other;
  cases["other"] = std::move(other);
  return {{argument, std::move(cases)}};
}

/// Catalog::open has checked every number that is used as an index here.
class BlobDump {
 public:
  explicit BlobDump(const blob::Catalog& root)
      : root_(root), state_(*root.state()), prompt_(*root.prompt()) {}

  [[nodiscard]] ordered_json catalog() const {
    ordered_json out;
    out["features"] = ordered_json::array();
    for (const blob::Feature feature : blob::EnumValuesFeature()) {
      if ((root_.features() & feature) != feature) continue;
      out["features"].push_back(blob::EnumNameFeature(feature));
    }
    for (const blob::Slice* tag : *root_.languages()) out["languages"].push_back(text(*tag));
    out["clock"]["scale"] = dumped_number(root_.clock_scale());
    out["axes"] = by_name(*state_.axes(), &BlobDump::axis);
    out["traits"] = traits();
    out["targets"] = by_name(*state_.targets(), &BlobDump::target);
    if (root_.facts() != nullptr) out["facts"] = by_name(*root_.facts()->facts(), &BlobDump::fact);
    if (root_.verbs() != nullptr) out["verbs"] = by_name(*root_.verbs()->verbs(), &BlobDump::verb);
    out["characters"] = by_name(*state_.characters(), &BlobDump::character);
    out["prompt"] = {{"max_bands", prompt_.max_bands()},
                     {"max_tokens", prompt_.max_tokens()},
                     {"rest", dumped_number(prompt_.rest())}};
    out["phrasing"] = phrasing();
    return out;
  }

 private:
  [[nodiscard]] std::string text(const blob::Slice& slice) const {
    return dumped_text(root_, slice);
  }

  [[nodiscard]] std::string language(std::uint32_t index) const {
    return text(*root_.languages()->Get(index));
  }

  [[nodiscard]] std::string trait_name(std::uint32_t index) const {
    return text(*state_.traits()->Get(index));
  }

  /// Appends, since looking each name up in an ordered object would take quadratic time.
  template <class Things, class Describe>
  [[nodiscard]] ordered_json by_name(const Things& things, Describe describe) const {
    ordered_json::object_t object;
    object.reserve(things.size());
    for (std::uint32_t i = 0; i < things.size(); ++i) {
      object.emplace_back(text(things.Get(i)->name()), (this->*describe)(*things.Get(i), i));
    }
    return object;
  }

  [[nodiscard]] ordered_json axis(const blob::Axis& axis, std::uint32_t index) const {
    ordered_json out = {{"kind", blob::EnumNameAxisKind(axis.kind())},
                        {"range", dumped_range(axis.min(), axis.max())},
                        {"baseline", dumped_number(axis.baseline())},
                        {"rate", dumped_number(axis.rate())},
                        {"hysteresis", dumped_number(axis.hysteresis())},
                        {"model_delta", dumped_number(axis.model_delta())},
                        {"broken", axis.broken()},
                        {"persist", axis.saved()},
                        {"renamed_from", ordered_json::array()},
                        {"bands", ordered_json::array()}};
    for (const blob::FormerName* former : *state_.former_names()) {
      if (former->axis() == index) out["renamed_from"].push_back(text(former->name()));
    }
    for (std::uint32_t i = 0; i < axis.bands().count(); ++i) {
      out["bands"].push_back(band(axis.bands().first() + i));
    }
    return out;
  }

  [[nodiscard]] ordered_json band(std::uint32_t index) const {
    const blob::Band& band = *state_.bands()->Get(index);
    ordered_json out = {{"id", text(band.name())},
                        {"range", dumped_range(band.min(), band.max())},
                        {"owns_min", band.owns_min()},
                        {"owns_max", band.owns_max()},
                        {"pace", dumped_number(band.pace())},
                        {"mention", blob::EnumNameMention(band.mention())}};
    add_texts(out, "text", *prompt_.band_texts(), index);
    for (std::uint32_t i = 0; i < root_.languages()->size(); ++i) {
      const blob::Message& message = message_of(*prompt_.band_texts(), index, i);
      if (message.pieces().count() > 0) out["tokens"][language(i)] = most_tokens(message);
    }
    return out;
  }

  [[nodiscard]] ordered_json traits() const {
    std::vector<ordered_json> effects(state_.traits()->size(), ordered_json::object());
    for (const blob::Axis* axis : *state_.axes()) {
      for (std::uint32_t i = 0; i < axis->effects().count(); ++i) {
        const blob::Effect& effect = *state_.effects()->Get(axis->effects().first() + i);
        effects[effect.trait()][text(axis->name())] = {
            {"baseline_shift", dumped_number(effect.baseline_shift())},
            {"rate_scale", dumped_number(effect.rate_scale())},
            {"sensitivity", dumped_number(effect.sensitivity())}};
      }
    }
    ordered_json::object_t object;
    for (std::uint32_t i = 0; i < effects.size(); ++i) {
      object.emplace_back(trait_name(i), ordered_json{{"axes", std::move(effects[i])}});
    }
    return object;
  }

  [[nodiscard]] ordered_json target(const blob::Target& target, std::uint32_t index) const {
    ordered_json out = ordered_json::object();
    add_texts(out, "name", *prompt_.target_names(), index);
    if (target.has_gender()) out["gender"] = blob::EnumNameGender(target.gender());
    return out;
  }

  [[nodiscard]] ordered_json fact_value(const blob::Typed& typed,
                                        const blob::FactValue& value) const {
    const blob::Type kind = typed.type();
    if (kind == blob::Type::boolean) return value.ordinal() != 0;
    if (kind == blob::Type::number || kind == blob::Type::integer)
      return dumped_number(value.number());
    if (kind == blob::Type::text && value.text().count() > 0) return text(value.text());
    if (kind == blob::Type::text || value.ordinal() == 0) return nullptr;
    const std::uint32_t position = value.ordinal() - 1;
    if (kind == blob::Type::target) return text(state_.targets()->Get(position)->name());
    if (kind == blob::Type::choice)
      return text(*root_.choices()->Get(typed.choices().first() + position));
    return {dumped_number(value.number()), dumped_number(value.y()), dumped_number(value.z())};
  }

  [[nodiscard]] ordered_json fact(const blob::Fact& fact, std::uint32_t /*index*/) const {
    ordered_json out = dumped_type(root_, fact.typed());
    out["scope"] = fact.of_world() ? "world" : "character";
    out["default"] = fact_value(fact.typed(), fact.start());
    return out;
  }

  [[nodiscard]] ordered_json fact_starts(const blob::Facts& facts, std::uint32_t character) const {
    ordered_json out = ordered_json::object();
    const blob::Slice& run = *facts.characters()->Get(character);
    for (std::uint32_t i = 0; i < run.count(); ++i) {
      const blob::FactStart& start = *facts.starts()->Get(run.first() + i);
      const blob::Fact& declared = *facts.facts()->Get(start.fact());
      out[text(declared.name())] = fact_value(declared.typed(), start.value());
    }
    return out;
  }

  [[nodiscard]] ordered_json verb(const blob::Verb& verb, std::uint32_t index) const {
    ordered_json out = ordered_json::object();
    add_texts(out, "text", *root_.verbs()->verb_texts(), index);
    if (verb.is_feel()) return out;
    out["params"] = dumped_params(root_, verb.params());
    out["gated"] = verb.gate().count() > 0;
    if (verb.note().count() > 0) out["note"] = text(verb.note());
    return out;
  }

  [[nodiscard]] ordered_json character(const blob::Character& character,
                                       std::uint32_t index) const {
    ordered_json out = {{"traits", ordered_json::array()}};
    for (std::uint32_t i = 0; i < character.traits().count(); ++i) {
      out["traits"].push_back(trait_name(state_.lists()->Get(character.traits().first() + i)));
    }
    if (!character.all_axes()) {
      out["axes"] = ordered_json::array();
      for (std::uint32_t i = 0; i < character.axes().count(); ++i) {
        const std::uint32_t axis = state_.lists()->Get(character.axes().first() + i);
        out["axes"].push_back(text(state_.axes()->Get(axis)->name()));
      }
    }
    if (root_.facts() != nullptr) out["facts"] = fact_starts(*root_.facts(), index);
    if (const blob::Verbs* verbs = root_.verbs()) {
      const blob::Slice& list = *verbs->characters()->Get(index);
      for (std::uint32_t i = 0; i < list.count(); ++i) {
        out["verbs"].push_back(
            text(verbs->verbs()->Get(verbs->lists()->Get(list.first() + i))->name()));
      }
      add_texts(out, "persona", *verbs->personas(), index);
    }
    add_texts(out, "subject", *prompt_.character_subjects(), index);
    out["gender"] = blob::EnumNameGender(character.gender());
    out["language"] = language(character.language());
    if (character.language_fell_back()) out["language_fell_back"] = true;
    return out;
  }

  [[nodiscard]] ordered_json phrasing() const {
    ordered_json out;
    for (std::uint32_t i = 0; i < prompt_.phrasings()->size(); ++i) {
      const blob::Phrasing& phrasing = *prompt_.phrasings()->Get(i);
      ordered_json& parts = out[language(i)];
      const auto add = [&](const char* key, const blob::Message& message) {
        parts[key] = variants(message);
        if (message.fell_back()) parts["fell_back"].push_back(key);
      };
      add("sentence", phrasing.sentence());
      add("subject", phrasing.subject());
      add("join", phrasing.join());
      add("last", phrasing.last());
      add("pair", phrasing.pair());
      if (root_.verbs() == nullptr) continue;
      add("instructions", root_.verbs()->instructions()->Get(i)->answer());
      add("actions", root_.verbs()->instructions()->Get(i)->actions());
    }
    return out;
  }

  using Messages = flatbuffers::Vector<const blob::Message*>;

  [[nodiscard]] const blob::Message& message_of(const Messages& messages, std::uint32_t owner,
                                                std::uint32_t language) const {
    return *messages.Get(owner * root_.languages()->size() + language);
  }

  /// Adds `key`, by language, and `key`_fell_back with the languages that borrow another's text.
  void add_texts(ordered_json& out, const std::string& key, const Messages& messages,
                 std::uint32_t owner) const {
    for (std::uint32_t i = 0; i < root_.languages()->size(); ++i) {
      const blob::Message& message = message_of(messages, owner, i);
      if (message.pieces().count() == 0) continue;
      out[key][language(i)] = variants(message);
      if (message.fell_back()) out[key + "_fell_back"].push_back(language(i));
    }
  }

  struct Wording {
    std::string text;
    std::uint64_t cost = 0;
  };

  [[nodiscard]] Wording wording(const blob::Message& message, blob::Gender gender,
                                blob::Gender target_gender) const {
    const auto has = [](unsigned mask, blob::Gender bit) {
      return (mask >> static_cast<unsigned>(bit) & 1U) != 0;
    };
    Wording out;
    for (std::uint32_t i = 0; i < message.pieces().count(); ++i) {
      const blob::Piece& piece = *prompt_.pieces()->Get(message.pieces().first() + i);
      if (!has(piece.genders(), gender) || !has(piece.target_genders(), target_gender)) continue;
      if (piece.kind() == blob::PieceKind::literal) {
        append_literal(out.text, text(piece.text()));
        out.cost += piece.cost();
      } else {
        out.text.append("{").append(blob::EnumNamePieceKind(piece.kind())).append("}");
      }
    }
    return out;
  }

  [[nodiscard]] ordered_json variants(const blob::Message& message) const {
    return select_by_gender("gender", [&](blob::Gender gender) {
      return select_by_gender("target_gender", [&](blob::Gender target_gender) {
        return ordered_json(wording(message, gender, target_gender).text);
      });
    });
  }

  /// The estimate for the longest variant, without the names that it takes.
  [[nodiscard]] ordered_json most_tokens(const blob::Message& message) const {
    std::uint64_t most = 0;
    for (const blob::Gender gender : blob::EnumValuesGender()) {
      for (const blob::Gender target_gender : blob::EnumValuesGender()) {
        most = std::max(most, wording(message, gender, target_gender).cost);
      }
    }
    return dumped_number(static_cast<double>(most) / detail::cost_per_token);
  }

  const blob::Catalog& root_;
  const blob::State& state_;
  const blob::Prompt& prompt_;
};

}  // namespace

std::string dump_json(const Catalog& catalog) {
  ordered_json content = BlobDump(*blob::GetCatalog(catalog.bytes().data())).catalog();
  add_behavior(catalog, content);
  add_presence(catalog, content);
  add_history(catalog, content);
  return content.dump(2, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace mien::compiler
