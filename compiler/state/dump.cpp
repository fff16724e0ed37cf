#include <utility>
#include <vector>

#include "compiler/core/dump.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/state/traits.hpp"
#include "runtime/state/effects.hpp"

namespace mien::compiler::catalog {
namespace {

Json dumped_band(const Dump& dump, std::uint32_t index) {
  const blob::Band& band = *dump.state.bands()->Get(index);
  Json out = {
      {"id", dump.text(band.name())},       {"range", dumped_range(band.min(), band.max())},
      {"owns_min", band.owns_min()},        {"owns_max", band.owns_max()},
      {"pace", dumped_number(band.pace())}, {"mention", blob::EnumNameMention(band.mention())}};
  dump.add_texts(out, "text", *dump.prompt.band_texts(), index);
  for (std::uint32_t i = 0; i < dump.root.languages()->size(); ++i) {
    const blob::Message& message = dump.message_of(*dump.prompt.band_texts(), index, i);
    if (message.pieces().count() > 0) out["tokens"][dump.language(i)] = dump.most_tokens(message);
  }
  return out;
}

Json dumped_axis(const Dump& dump, const blob::Axis& axis, std::uint32_t index) {
  Json out = {{"kind", blob::EnumNameAxisKind(axis.kind())},
              {"range", dumped_range(axis.min(), axis.max())},
              {"baseline", dumped_number(axis.baseline())},
              {"rate", dumped_number(axis.rate())},
              {"hysteresis", dumped_number(axis.hysteresis())},
              {"model_delta", dumped_number(axis.model_delta())},
              {"broken", axis.broken()},
              {"persist", axis.saved()},
              {"renamed_from", Json::array()},
              {"bands", Json::array()}};
  for (const blob::FormerName* former : *dump.state.former_names()) {
    if (former->axis() == index) out["renamed_from"].push_back(dump.text(former->name()));
  }
  for (std::uint32_t i = 0; i < axis.bands().count(); ++i) {
    out["bands"].push_back(dumped_band(dump, axis.bands().first() + i));
  }
  return out;
}

Json dumped_target(const Dump& dump, const blob::Target& target, std::uint32_t index) {
  Json out = Json::object();
  dump.add_texts(out, "name", *dump.prompt.target_names(), index);
  if (target.has_gender()) out["gender"] = blob::EnumNameGender(target.gender());
  return out;
}

}  // namespace

void dump_axes(Dump& dump) {
  dump.add_things("axes", detail::all(dump.state.axes()), dumped_axis);
}

void dump_traits(Dump& dump) {
  std::vector<Json> effects(dump.state.traits()->size(), Json::object());
  for (const blob::Axis* axis : *dump.state.axes()) {
    for (std::uint32_t i = 0; i < axis->effects().count(); ++i) {
      const blob::Effect& effect = *dump.state.effects()->Get(axis->effects().first() + i);
      Json& dumped = effects[detail::trait_of(effect)][dump.text(axis->name())];
      if ((effect.trait() & detail::not_upward) != 0) {
        dumped["rate_scale"] = {{"up", dumped["rate_scale"]},
                                {"down", dumped_number(effect.rate_scale())}};
        continue;
      }
      dumped = {{"baseline_shift", dumped_number(effect.baseline_shift())},
                {"rate_scale", dumped_number(effect.rate_scale())},
                {"sensitivity", dumped_number(effect.sensitivity())}};
    }
  }
  Json::object_t object;
  for (std::uint32_t i = 0; i < effects.size(); ++i) {
    object.emplace_back(dump.text(*dump.state.traits()->Get(i)),
                        Json{{"axes", std::move(effects[i])}});
  }
  dump.json["traits"] = std::move(object);
}

void dump_targets(Dump& dump) {
  dump.add_things("targets", detail::all(dump.state.targets()), dumped_target);
}

}  // namespace mien::compiler::catalog
