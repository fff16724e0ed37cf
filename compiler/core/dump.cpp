#include "compiler/core/dump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "runtime/catalog/word_content.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::compiler {

Json dumped_number(double value) {
  constexpr double exact_integers = 0x1p53;
  if (value != std::trunc(value) || std::abs(value) > exact_integers) return value;
  return static_cast<std::int64_t>(value);
}

Json dumped_range(double min, double max) {
  return Json::array({dumped_number(min), dumped_number(max)});
}

std::string dumped_text(const blob::Catalog& root, const blob::Slice& slice) {
  return {reinterpret_cast<const char*>(root.text()->data()) + slice.first(), slice.count()};
}

Json dumped_type(const blob::Catalog& root, const blob::Typed& typed) {
  Json out = {
      {"type", typed.type() == blob::Type::boolean ? "bool" : blob::EnumNameType(typed.type())}};
  if (typed.bounded()) out["range"] = dumped_range(typed.min(), typed.max());
  for (std::uint32_t i = 0; i < typed.choices().count(); ++i) {
    out["choice"].push_back(dumped_text(root, *root.choices()->Get(typed.choices().first() + i)));
  }
  return out;
}

Json dumped_params(const blob::Catalog& root, const blob::Slice& params) {
  Json out = Json::object();
  for (std::uint32_t i = 0; i < params.count(); ++i) {
    const blob::Param& param = *root.params()->Get(params.first() + i);
    out[dumped_text(root, param.name())] = dumped_type(root, param.typed());
  }
  return out;
}

Json dumped_seconds(std::int64_t microseconds) {
  return dumped_number(static_cast<double>(microseconds) / 1e6);
}

namespace catalog {
namespace {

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
Json select_by_gender(const char* argument, const TextFor& text_for) {
  Json other = text_for(blob::Gender::other);
  Json cases;
  for (const blob::Gender gender : blob::EnumValuesGender()) {
    Json text = text_for(gender);
    if (text != other) cases[blob::EnumNameGender(gender)] = std::move(text);
  }
  if (cases.empty()) return other;
  cases["other"] = std::move(other);
  return {{argument, std::move(cases)}};
}

/// A message as it reads for one pair of genders.
struct Variant {
  std::string text;
  std::uint64_t cost = 0;
};

/// As MessageFormat has it, for any piece but a literal. The last branch is left open.
std::string spelled_argument(const Dump& dump, const blob::Piece& piece, bool follows_skip) {
  using Kind = blob::PieceKind;
  const std::string text = dump.text(piece.text());
  if (piece.kind() <= Kind::list) return fmt::format("{{{}}}", EnumNamePieceKind(piece.kind()));
  if (piece.kind() == Kind::skip) return "}";
  if (piece.kind() < Kind::fact) {
    return fmt::format("{{{}, form, {}}}",
                       piece.kind() == Kind::subject_form ? "subject" : "target", text);
  }
  const blob::Reading& reading = *detail::words_in(dump.root)->readings()->Get(piece.cost());
  const std::string fact = dump.text(detail::facts_in(dump.catalog)[reading.fact()].name());
  if (piece.kind() == Kind::fact) {
    return reading.offset() != 0 ? "#" : '{' + fact + (text.empty() ? "" : ", form, " + text) + '}';
  }
  if (follows_skip) return ' ' + text + " {";
  return fmt::format("{{{}, {}, {}{} {{", fact, EnumNameSelector(reading.selector()),
                     reading.offset() != 0 ? fmt::format("offset:{} ", reading.offset()) : "",
                     text);
}

Variant variant_of(const Dump& dump, const blob::Message& message, blob::Gender gender,
                   blob::Gender target_gender) {
  const auto has = [](unsigned mask, blob::Gender bit) {
    return (mask >> static_cast<unsigned>(bit) & 1U) != 0;
  };
  Variant out;
  const auto pieces = detail::part(detail::all(dump.prompt.pieces()), message.pieces());
  // Where each `other` that is open ends.
  std::vector<std::size_t> ends;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const blob::Piece& piece = pieces[at];
    const bool is_written =
        has(piece.genders(), gender) && has(piece.target_genders(), target_gender);
    if (is_written && piece.kind() == blob::PieceKind::literal) {
      append_literal(out.text, dump.text(piece.text()));
      out.cost += piece.cost();
    } else if (is_written) {
      out.text +=
          spelled_argument(dump, piece, at > 0 && pieces[at - 1].kind() == blob::PieceKind::skip);
    }
    if (is_written && piece.kind() == blob::PieceKind::branch) {
      const blob::Reading& reading = *detail::words_in(dump.root)->readings()->Get(piece.cost());
      if (reading.test() == blob::Test::other) ends.push_back(at + reading.length());
    }
    for (; !ends.empty() && ends.back() <= at; ends.pop_back()) out.text += "}}";
  }
  return out;
}

}  // namespace

Dump::Dump(const Catalog& opened)
    : catalog(opened),
      root(detail::content(opened)),
      state(*root.state()),
      prompt(*root.prompt()) {}

Json& Dump::thing(const char* key, std::size_t number) {
  return json[key].get_ref<Json::object_t&>().data()[number].second;
}

std::string Dump::text(const blob::Slice& slice) const {
  return dumped_text(root, slice);
}

std::string Dump::language(std::uint32_t index) const {
  return text(*root.languages()->Get(index));
}

const blob::Message& Dump::message_of(const Messages& messages, std::uint32_t owner,
                                      std::uint32_t language) const {
  return *messages.Get(owner * root.languages()->size() + language);
}

void Dump::add_texts(Json& out, const std::string& key, const Messages& messages,
                     std::uint32_t owner) const {
  for (std::uint32_t i = 0; i < root.languages()->size(); ++i) {
    const blob::Message& message = message_of(messages, owner, i);
    if (message.pieces().count() == 0) continue;
    out[key][language(i)] = variants(message);
    if (message.fell_back()) out[key + "_fell_back"].push_back(language(i));
    const blob::Slice& name = prompt.pieces()->Get(message.pieces().first())->text();
    if (detail::words_in(root) == nullptr || name.count() == 0) continue;
    for (const blob::NameForm& each : detail::forms_of_name(*detail::words_in(root), name.first()))
      out[key + "_forms"][language(i)][text(each.form())] = text(each.text());
  }
}

Json Dump::variants(const blob::Message& message) const {
  return select_by_gender("gender", [&](blob::Gender gender) {
    return select_by_gender("target_gender", [&](blob::Gender target_gender) {
      return Json(variant_of(*this, message, gender, target_gender).text);
    });
  });
}

Json Dump::most_tokens(const blob::Message& message) const {
  std::uint64_t most = 0;
  for (const blob::Gender gender : blob::EnumValuesGender()) {
    for (const blob::Gender target_gender : blob::EnumValuesGender()) {
      most = std::max(most, variant_of(*this, message, gender, target_gender).cost);
    }
  }
  return dumped_number(static_cast<double>(most) / detail::cost_per_token);
}

}  // namespace catalog
Json dumped_fact_value(const catalog::Dump& dump, const blob::Typed& typed,
                       const blob::FactValue& value) {
  const blob::Type kind = typed.type();
  if (kind == blob::Type::boolean) return value.ordinal() != 0;
  if (kind == blob::Type::number || kind == blob::Type::integer)
    return dumped_number(value.number());
  if (kind == blob::Type::text && value.text().count() > 0) return dump.text(value.text());
  if (kind == blob::Type::text || value.ordinal() == 0) return nullptr;
  const std::uint32_t position = value.ordinal() - 1;
  if (kind == blob::Type::target) return dump.text(dump.state.targets()->Get(position)->name());
  if (kind == blob::Type::choice)
    return dump.text(*dump.root.choices()->Get(typed.choices().first() + position));
  return {dumped_number(value.number()), dumped_number(value.y()), dumped_number(value.z())};
}

}  // namespace mien::compiler
