#include "tests/compiler/catalog/compiled.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "compiler/text/source.hpp"

namespace mien::test {

const std::string_view full_catalog = R"(mien: 1
languages: [en, no, fr]
clock: {scale: 60}
prompt: {max_bands: 2, max_tokens: 50, rest: 0.125}
phrasing:
  no: {sentence: "Nå: {subject} {list}.", subject: figuren, join: ", ", last: " og ", pair: " og "}
axes:
  sleepiness:
    kind: need
    range: [0, 100]
    baseline: 10.5
    rate: 4
    hysteresis: 0.25
    model_delta: 0
    edge: above
    note: Sleep restores it.
    bands:
      - {id: rested, range: [0, 40], mention: never}
      - id: drowsy
        range: [40, 100]
        pace: 0.5
        text:
          en: keeps yawning
          no: gjesper
          fr: "est {gender, select, feminine {épuisée} other {épuisé}}"
  gaieté: {kind: mood, range: [-1, 1], rate: 0.5/m}
  trust: {kind: relationship, range: [-1, 1], rate: 0.5/m}
traits:
  shy:
    axes: {sleepiness: {baseline_shift: 5, rate_scale: 1.3, sensitivity: 1}, gaieté: {}}
targets:
  player: {name: the guest, gender: masculine}
characters:
  villager: {traits: [shy], axes: [sleepiness, trust]}
  mara: {is: villager, without: [trust], subject: Mara, gender: feminine, language: fr}
)";

Words codes_of(const Compilation& compilation) {
  Words codes;
  for (const Diagnostic& diagnostic : compilation.diagnostics) codes.push_back(diagnostic.code);
  return codes;
}

std::string with_fix(std::string_view text, const Fix& fix) {
  const compiler::Source source("fixed", text);
  const auto begin_of = [&](const Replacement& edit) {
    return source.offset(edit.location.line, edit.location.column);
  };
  std::vector<Replacement> edits = fix.replacements;
  std::sort(edits.begin(), edits.end(),
            [&](const auto& a, const auto& b) { return begin_of(a) > begin_of(b); });
  std::string fixed(source.text());
  for (const Replacement& edit : edits) {
    const std::uint32_t end = source.offset(edit.location.end_line, edit.location.end_column);
    fixed.replace(begin_of(edit), end - begin_of(edit), edit.text);
  }
  return fixed;
}

Compiled::Compiled(std::string_view yaml) : compilation_(compile_text(yaml, {.keep_going = true})) {
  const Status status = Catalog::open(compilation_.blob).status();
  if (status != Status::ok) throw std::runtime_error(message(status));
}

const blob::Catalog& Compiled::root() const {
  return *blob::GetCatalog(compilation_.blob.data());
}

std::string Compiled::text(const blob::Slice& slice) const {
  return {reinterpret_cast<const char*>(root().text()->data()) + slice.first(), slice.count()};
}

std::string Compiled::spell(const blob::Message& message, Gender gender,
                            Gender target_gender) const {
  constexpr std::array arguments{"", "<subject>", "<target>", "<list>"};
  std::string spelled;
  for (std::uint32_t at = 0; at < message.pieces().count(); ++at) {
    const blob::Piece& piece = *prompt().pieces()->Get(message.pieces().first() + at);
    if ((piece.genders() >> static_cast<int>(gender) & 1) == 0) continue;
    if ((piece.target_genders() >> static_cast<int>(target_gender) & 1) == 0) continue;
    spelled += text(piece.text()) + arguments.at(static_cast<std::size_t>(piece.kind()));
  }
  return message.fell_back() ? spelled + "^" : spelled;
}

const blob::Character& Compiled::character(std::string_view name) const {
  for (const blob::Character* character : *state().characters()) {
    if (text(character->name()) == name) return *character;
  }
  throw std::runtime_error("the blob has no such character");
}

Words Compiled::traits_of(std::string_view name) const {
  const blob::Slice& list = character(name).traits();
  Words names;
  for (std::uint32_t at = 0; at < list.count(); ++at) {
    names.push_back(text(*state().traits()->Get(state().lists()->Get(list.first() + at))));
  }
  return names;
}

Words Compiled::axes_of(std::string_view name) const {
  if (character(name).all_axes()) return {"*"};
  const blob::Slice& list = character(name).axes();
  Words names;
  for (std::uint32_t at = 0; at < list.count(); ++at) {
    names.push_back(text(state().axes()->Get(state().lists()->Get(list.first() + at))->name()));
  }
  return names;
}

}  // namespace mien::test
