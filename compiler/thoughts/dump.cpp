#include "compiler/core/dump.hpp"

#include "compiler/thoughts/thoughts.hpp"
#include "runtime/catalog/thought_content.hpp"

namespace mien::compiler::catalog {
namespace {

std::string spelled_value(const Dump& dump, const blob::Amount& amount) {
  const blob::Axis& axis = *dump.state.axes()->Get(amount.axis());
  if (axis.kind() != blob::AxisKind::relationship) return dump.text(axis.name());
  const std::string toward = amount.toward() != detail::nothing
                                 ? dump.text(dump.state.targets()->Get(amount.toward())->name())
                                 : "target";
  return dump.text(axis.name()) + '(' + toward + ')';
}

Json dumped_thought(const Dump& dump, const blob::Thought& thought, std::uint32_t number) {
  const blob::Thoughts& table = *detail::thoughts_in(dump.root);
  Json out = {{"adds", Json::object()}, {"pulls", Json::object()}};
  for (const blob::Amount& amount : detail::part(detail::all(table.amounts()), thought.amounts())) {
    if (amount.adds() != 0) out["adds"][spelled_value(dump, amount)] = dumped_number(amount.adds());
    if (amount.pulls() != 0)
      out["pulls"][spelled_value(dump, amount)] = dumped_number(amount.pulls());
  }
  if (!thought.is_held()) {
    out["lasts"] = thought.lasts() != 0 ? dumped_seconds(thought.lasts()) : Json();
    out["fades"] = thought.fades();
    out["stack"] = thought.stack();
    out["falloff"] = dumped_number(thought.falloff());
  }
  out["mention"] = blob::EnumNameMention(thought.mention());
  dump.add_texts(out, "text", *table.texts(), number);
  return out;
}

}  // namespace

void dump_thoughts(Dump& dump) {
  const blob::Thoughts* table = detail::thoughts_in(dump.root);
  if (table == nullptr) return;
  dump.add_things("thoughts", detail::all(table->thoughts()), dumped_thought);
  dump.json["prompt"]["max_thoughts"] = table->max_thoughts();
  for (std::uint32_t character = 0; character < table->characters()->size(); ++character) {
    Json& listed = dump.thing("characters", character)["thoughts"] = Json::array();
    for (const std::uint32_t thought : detail::held_by(*table, character))
      listed.push_back(dump.text(table->thoughts()->Get(thought)->name()));
  }
}

}  // namespace mien::compiler::catalog
