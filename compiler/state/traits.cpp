#include "compiler/state/traits.hpp"

#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/keys.hpp"
#include "runtime/state/effects.hpp"

namespace mien::compiler::catalog {
namespace {

Effect read_effect(const SlotEntry& entry) {
  const Record effect = entry.value.record();
  Effect read{.axis = entry.key.id(),
              .baseline_shift = effect[effect_keys::baseline_shift].number()};
  const Slot scale = effect[effect_keys::rate_scale].alternative();
  if (scale.shape().type == Type::record) {
    const Record directions = scale.record();
    read.upward_scale = directions[rate_scale_keys::up].number();
    read.downward_scale = directions[rate_scale_keys::down].number();
  } else {
    read.upward_scale = read.downward_scale = scale.number();
  }
  read.sensitivity = effect[effect_keys::sensitivity].number();
  return read;
}

}  // namespace

void read_traits(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    const Record record = entry.value.record();
    Trait trait{.name = entry.key.id(), .node = record.node(), .note = record[note_field].text()};
    for (const SlotEntry& effect : record[trait_keys::axes].entries()) {
      trait.effects.push_back(read_effect(effect));
    }
    model.names.add(NameKind::trait, std::move(trait), model.traits, section.report());
  }
}

void check_traits(Model& model, Report& report) {
  for (std::uint32_t number = 0; number < model.traits.size(); ++number) {
    for (Effect& effect : model.traits[number].effects) {
      effect.axis_number = model.names.resolve(NameKind::axis, effect.axis, model.unread, report);
      effect.trait_number = number;
    }
  }
}

void emit_traits(const Model& model, Tables& tables) {
  for (const Trait& trait : model.traits)
    tables.traits.push_back(tables.add_text(trait.name.value));
}

std::vector<std::vector<const Effect*>> effects_by_axis(const Model& model) {
  std::vector<std::vector<const Effect*>> effects(model.axes.size());
  for (const Trait& trait : model.traits) {
    for (const Effect& effect : trait.effects) {
      if (effect.axis_number) effects[*effect.axis_number].push_back(&effect);
    }
  }
  return effects;
}

void emit_effects(std::span<const Effect* const> effects, Tables& tables) {
  for (const Effect* effect : effects) {
    const bool is_directed = effect->upward_scale.value != effect->downward_scale.value;
    tables.effects.emplace_back(canonical(effect->baseline_shift.value),
                                canonical(effect->upward_scale.value),
                                canonical(effect->sensitivity.value),
                                effect->trait_number | (is_directed ? detail::not_downward : 0));
    if (!is_directed) continue;
    tables.effects.emplace_back(0, canonical(effect->downward_scale.value), 1,
                                effect->trait_number | detail::not_upward);
    tables.features |= blob::Feature::society;
  }
}

}  // namespace mien::compiler::catalog
