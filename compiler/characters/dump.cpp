#include "compiler/core/dump.hpp"
#include "compiler/characters/characters.hpp"
#include "runtime/state/starts.hpp"

namespace mien::compiler::catalog {
namespace {

Json dumped_fact_starts(const Dump& dump, std::uint32_t character) {
  const blob::Facts& facts = *dump.root.facts();
  Json out = Json::object();
  const blob::Slice& run = *facts.characters()->Get(character);
  for (std::uint32_t i = 0; i < run.count(); ++i) {
    const blob::FactStart& start = *facts.starts()->Get(run.first() + i);
    const blob::Fact& declared = *facts.facts()->Get(start.fact());
    out[dump.text(declared.name())] = dumped_fact_value(dump, declared.typed(), start.value());
  }
  return out;
}

void add_axis_starts(const Dump& dump, std::uint32_t character, Json& out) {
  for (const blob::AxisStart& start : detail::starts_of(dump.catalog, detail::Link(character))) {
    std::string key = dump.text(dump.state.axes()->Get(start.axis())->name());
    if (start.target() != 0)
      key += '(' + dump.text(dump.state.targets()->Get(start.target() - 1)->name()) + ')';
    out["starts"][key] = dumped_number(start.value());
  }
}

Json dumped_character(const Dump& dump, const blob::Character& character, std::uint32_t index) {
  Json out = {{"traits", Json::array()}};
  for (std::uint32_t i = 0; i < character.traits().count(); ++i) {
    out["traits"].push_back(dump.text(
        *dump.state.traits()->Get(dump.state.lists()->Get(character.traits().first() + i))));
  }
  if (!character.all_axes()) {
    out["axes"] = Json::array();
    for (std::uint32_t i = 0; i < character.axes().count(); ++i) {
      const std::uint32_t axis = dump.state.lists()->Get(character.axes().first() + i);
      out["axes"].push_back(dump.text(dump.state.axes()->Get(axis)->name()));
    }
  }
  if (dump.root.facts() != nullptr) out["facts"] = dumped_fact_starts(dump, index);
  add_axis_starts(dump, index, out);
  if (const blob::Verbs* verbs = dump.root.verbs()) {
    const blob::Slice& list = *verbs->characters()->Get(index);
    for (std::uint32_t i = 0; i < list.count(); ++i) {
      out["verbs"].push_back(
          dump.text(verbs->verbs()->Get(verbs->lists()->Get(list.first() + i))->name()));
    }
    dump.add_texts(out, "persona", *verbs->personas(), index);
  }
  dump.add_texts(out, "subject", *dump.prompt.character_subjects(), index);
  out["gender"] = blob::EnumNameGender(character.gender());
  out["language"] = dump.language(character.language());
  if (character.language_fell_back()) out["language_fell_back"] = true;
  return out;
}

}  // namespace

void dump_characters(Dump& dump) {
  dump.add_things("characters", detail::all(dump.state.characters()), dumped_character);
}

}  // namespace mien::compiler::catalog
