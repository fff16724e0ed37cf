
#include <fmt/format.h>

#include <algorithm>

#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/history/history.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {
namespace {

/// An entry with an error is replaced by `today`, since saves refer to entries by position.
void read_scales(const Slot& slot, const Rescaling& today, Model& model) {
  const auto is_scalar = [](const yaml::Node* item) { return item->kind == yaml::Kind::scalar; };
  if (const yaml::Node* list = slot.node();
      list != nullptr && list->items.size() == 2 && std::ranges::all_of(list->items, is_scalar)) {
    slot.report()
        .add(Code::bad_value, yaml::place(*list),
             "`rescaled_from` is a list of ranges, but this is one range")
        .fix(fmt::format("write `[[{}, {}]]`", list->items[0]->text, list->items[1]->text));
    model.rescalings.push_back(today);
    return;
  }
  for (const Slot& item : slot.items()) {
    model.rescalings.push_back(today);
    const Read<Range> range = item.range();
    if (!range.given()) continue;
    if (range.value.min.value == range.value.max.value) {
      slot.report()
          .add(Code::bad_range, yaml::place(*range.node),
               "a former range needs two different numbers")
          .fix("write the numbers that stood for today's min and max");
      continue;
    }
    model.rescalings.back().at_min = range.value.min.value;
    model.rescalings.back().at_max = range.value.max.value;
  }
}

Rescaling unchanged(blob::Rescaled kind, std::uint32_t index, double min, double max) {
  return min < max ? Rescaling{kind, index, min, max} : Rescaling{kind, index};
}

}  // namespace

void read_rescalings(Model& model, Report& report) {
  for (std::uint32_t number = 0; number < model.axes.size(); ++number) {
    const Axis& axis = model.axes[number];
    read_scales(Record(axis.node, report)[rescaled_from_field],
                unchanged(blob::Rescaled::axis, number, axis.min(), axis.max()), model);
  }
  for (std::uint32_t number = 0; number < model.facts.size(); ++number) {
    const Fact& fact = model.facts[number];
    const Typed& typed = fact.typed;
    const Slot slot = Record(fact.node, report)[rescaled_from_field];
    if (slot.node() == nullptr || !typed.valid) continue;
    if (typed.kind == TypeKind::number || typed.kind == TypeKind::integer) {
      read_scales(slot, unchanged(blob::Rescaled::fact, number, typed.min, typed.max), model);
      continue;
    }
    report
        .add(Code::bad_value, yaml::place(*slot.node()),
             cite(fact.name.value) + " is not a number or an integer, so it has no scale")
        .fix("take `rescaled_from` out");
  }
}

void emit_rescalings(const Model& model, Tables& tables) {
  for (const Rescaling& one : model.rescalings)
    tables.rescalings.emplace_back(canonical(one.at_min), canonical(one.at_max), one.index,
                                   one.kind);
}

}  // namespace mien::compiler::catalog
