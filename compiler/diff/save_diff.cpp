#include "compiler/diff/save_diff.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/diff/behavior_diff.hpp"
#include "compiler/diff/fact_diff.hpp"
#include "compiler/shape/scalars.hpp"
#include "runtime/catalog/content.hpp"

namespace mien::compiler {
namespace {

using detail::all;
using detail::nothing;
using Effect = SaveChange::Effect;

/// The old catalog or the new.
struct Release {
  explicit Release(const Catalog& opened)
      : catalog(opened),
        state(*detail::content(opened).state()),
        texts(opened),
        axes(all(state.axes())) {}

  [[nodiscard]] std::string_view name(std::uint32_t axis) const { return texts[axes[axis].name()]; }

  /// The axis that takes a saved value of this name.
  [[nodiscard]] std::uint32_t heir_of(std::string_view saved_name) const {
    const auto axis = catalog.find_axis(saved_name);
    return axis ? axis->index : detail::find_axis_by_former_name(catalog, saved_name);
  }

  const Catalog& catalog;
  const blob::State& state;
  detail::Texts texts;
  std::span<const blob::Axis> axes;
};

std::string range_text(double min, double max) {
  return fmt::format("[{}, {}]", format_number(min), format_number(max));
}

bool has_targets(const blob::Axis& axis) {
  return axis.kind() == blob::AxisKind::relationship;
}

class SaveDiff {
 public:
  SaveDiff(const Catalog& before, const Catalog& after)
      : old_(before), new_(after), heirs_(old_.axes.size(), nothing) {}

  std::vector<SaveChange> run() {
    for (std::uint32_t axis = 0; axis < old_.axes.size(); ++axis) {
      if (old_.axes[axis].saved()) follow_axis(axis);
    }
    for (const blob::FormerName& former : all(old_.state.former_names()))
      follow_former_name(former);
    for (const blob::Character& character : all(old_.state.characters()))
      follow_character(character);
    for (const blob::Slice& trait : all(old_.state.traits())) follow_trait(old_.texts[trait]);
    list_new_axes();
    for (SaveChange& change : diff_facts(old_.catalog, new_.catalog))
      changes_.push_back(std::move(change));
    for (SaveChange& change : diff_behavior(old_.catalog, new_.catalog))
      changes_.push_back(std::move(change));
    std::stable_sort(changes_.begin(), changes_.end(),
                     [](const auto& a, const auto& b) { return a.effect < b.effect; });
    return std::move(changes_);
  }

 private:
  void add(Effect effect, std::string message) { changes_.push_back({effect, std::move(message)}); }

  void follow_axis(std::uint32_t axis) {
    const std::string_view name = old_.name(axis);
    const std::uint32_t heir = new_.heir_of(name);
    if (heir == nothing) {
      return add(
          Effect::orphaned,
          fmt::format("`{0}` is gone; if it was renamed, give the new axis `renamed_from: [{0}]`",
                      name));
    }
    const blob::Axis& was = old_.axes[axis];
    const blob::Axis& is = new_.axes[heir];
    if (!is.saved()) {
      return add(Effect::orphaned,
                 fmt::format("`{}` is no longer saved; `persist: true` would keep it", name));
    }
    if (is.broken()) return add(Effect::orphaned, fmt::format("`{}` has an invalid range", name));
    if (has_targets(was) != has_targets(is)) {
      return add(Effect::orphaned,
                 fmt::format("`{}` is {} a relationship, so its saved values do not fit", name,
                             has_targets(is) ? "now" : "no longer"));
    }
    heirs_[axis] = heir;
    if (new_.name(heir) != name) {
      add(Effect::renamed, fmt::format("`{}` carries over to `{}`", name, new_.name(heir)));
    }
    if (!was.broken() && (is.min() > was.min() || is.max() < was.max())) {
      add(Effect::clamped,
          fmt::format("`{}` goes from the range {} to {}", name, range_text(was.min(), was.max()),
                      range_text(is.min(), is.max())));
    }
    follow_bands(axis, heir);
  }

  void follow_bands(std::uint32_t axis, std::uint32_t heir) {
    for (std::uint32_t position = 0; position < old_.axes[axis].bands().count(); ++position) {
      const BandInfo was = old_.catalog.band({{axis}, position});
      const BandInfo is = new_.catalog.band(*new_.catalog.find_band({heir}, was.name));
      if (is.name.empty()) {
        add(Effect::changed,
            fmt::format("the band `{}` of `{}` is gone, so its values load into others", was.name,
                        old_.name(axis)));
      } else if (is.min != was.min || is.max != was.max) {
        add(Effect::changed,
            fmt::format(
                "the band `{}` of `{}` goes from {} to {}, so a value may load into another",
                was.name, old_.name(axis), range_text(was.min, was.max),
                range_text(is.min, is.max)));
      }
    }
  }

  /// A player who has not played since the renaming still has the former name.
  void follow_former_name(const blob::FormerName& former) {
    const std::string_view name = old_.texts[former.name()];
    const std::uint32_t heir = heirs_[former.axis()];
    if (heir == nothing || new_.heir_of(name) == heir) return;
    add(Effect::orphaned,
        fmt::format("`{}` is no longer in the `renamed_from` of `{}`, and older saves have it",
                    name, new_.name(heir)));
  }

  void follow_character(const blob::Character& was) {
    const std::string_view name = old_.texts[was.name()];
    const std::uint32_t found = detail::find_catalog_character(new_.catalog, name);
    if (found == nothing) {
      return add(Effect::changed, fmt::format("the character `{}` is gone, so a world's save "
                                              "spawns it with every axis and only its own traits",
                                              name));
    }
    const blob::Character& is = all(new_.state.characters())[found];
    if (is.all_axes()) return;
    for (std::uint32_t axis = 0; axis < old_.axes.size(); ++axis) {
      if (heirs_[axis] != nothing && detail::has_axis(old_.state, was, axis) &&
          !detail::has_axis(new_.state, is, heirs_[axis])) {
        add(Effect::orphaned,
            fmt::format("the character `{}` no longer has `{}`", name, old_.name(axis)));
      }
    }
  }

  void follow_trait(std::string_view name) {
    if (detail::find_trait(new_.catalog, name) != nothing) return;
    add(Effect::changed,
        fmt::format("the trait `{}` is gone, so a world's save spawns characters without it",
                    name));
  }

  void list_new_axes() {
    std::vector<bool> inherits(new_.axes.size());
    for (const std::uint32_t heir : heirs_) {
      if (heir != nothing) inherits[heir] = true;
    }
    for (std::uint32_t axis = 0; axis < new_.axes.size(); ++axis) {
      if (inherits[axis] || !new_.axes[axis].saved()) continue;
      add(Effect::added,
          fmt::format("`{}` is newly saved, and loads at its baseline", new_.name(axis)));
    }
  }

  Release old_;
  Release new_;
  /// For each old axis, the new one that takes its saved values.
  std::vector<std::uint32_t> heirs_;
  std::vector<SaveChange> changes_;
};

}  // namespace

std::vector<SaveChange> diff_saves(const Catalog& before, const Catalog& after) {
  return SaveDiff(before, after).run();
}

}  // namespace mien::compiler
