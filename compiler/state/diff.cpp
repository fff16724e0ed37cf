
#include <fmt/format.h>

#include <utility>

#include "compiler/diff/update.hpp"
#include "compiler/diff/values.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/state/axes.hpp"
#include "runtime/verbs/budgets.hpp"

namespace mien::compiler::diff {
namespace {

/// An axis in one of the two releases.
struct AxisIn {
  AxisIn(const Release& release, std::uint32_t index)
      : texts(release.texts),
        axis(*release.state.axes()->Get(index)),
        bands(detail::part(detail::all(release.state.bands()), axis.bands())),
        scale(scale_of(release, blob::Rescaled::axis, index)) {
    scale.rate = axis.rate();
    scale.marks.insert(axis.baseline());
    for (const blob::Band& band : bands) scale.marks.insert({band.min(), band.max()});
    for (const blob::Band& band : bands) by_name.emplace(texts[band.name()], &band);
  }

  [[nodiscard]] bool has_targets() const { return axis.kind() == blob::AxisKind::relationship; }

  detail::Texts texts;
  const blob::Axis& axis;
  std::span<const blob::Band> bands;
  std::map<std::string_view, const blob::Band*> by_name;
  Scale scale;
};

/// Judges by the order of the bands that both have, or else by the drift and the baseline.
Direction direction_between(const AxisIn& was, const AxisIn& is) {
  std::vector<const blob::Band*> kept;
  for (const blob::Band& band : was.bands) {
    const auto found = is.by_name.find(was.texts[band.name()]);
    if (found != is.by_name.end()) kept.push_back(found->second);
  }
  if (kept.size() > 1) return kept.front() < kept.back() ? Direction::same : Direction::reversed;
  const auto share = [](const blob::Axis& axis) {
    return (axis.baseline() - axis.min()) / (axis.max() - axis.min());
  };
  const bool is_mirrored = is_near(share(was.axis), 1 - share(is.axis), {}) &&
                           !is_near(share(was.axis), share(is.axis), {}) &&
                           was.axis.baseline() != is.axis.baseline();
  return is_mirrored || was.axis.rate() * is.axis.rate() < 0 ? Direction::seems_reversed
                                                             : Direction::unknown;
}

void compare_bands(std::string_view what, const AxisIn& was, const AxisIn& is, Update& update) {
  const auto stays = [&](double before, double after) {
    return is_near(converted(before, was.scale, is.scale), after, is.scale);
  };
  for (const blob::Band& band : was.bands) {
    const std::string_view name = was.texts[band.name()];
    const auto found = is.by_name.find(name);
    if (found == is.by_name.end()) {
      update.add(
          Effect::changed,
          fmt::format("the band `{}` of {} is gone, so its values load into others", name, what));
      continue;
    }
    const blob::Band& now = *found->second;
    if ((stays(band.min(), now.min()) && stays(band.max(), now.max())) ||
        (stays(band.min(), now.max()) && stays(band.max(), now.min()))) {
      continue;
    }
    update.add(Effect::changed,
               fmt::format(
                   "the band `{}` of {} goes from {} to {}, so a value may load into another", name,
                   what, range_text(band.min(), band.max()), range_text(now.min(), now.max())));
  }
}

/// A save omits a relationship that was never written, so a new baseline changes it.
void compare_baselines(std::string_view what, const AxisIn& was, const AxisIn& is, Update& update) {
  const double kept = converted(was.axis.baseline(), was.scale, is.scale);
  if (!is.has_targets() || is_near(kept, is.axis.baseline(), is.scale)) return;
  update.add(
      Effect::misread,
      fmt::format("{} has the baseline {}, which moves each value that was never written", what,
                  format_number(is.axis.baseline())),
      fmt::format("write `baseline: {}`, and have a new game set the values", format_number(kept)));
}

/// False if the new axis takes none of the saved values.
bool compare_values(const Thing& thing, std::uint32_t number, std::uint32_t heir, Update& update) {
  const AxisIn was(update.before, number);
  const AxisIn is(update.after, heir);
  const std::string what = described(thing);
  const auto orphan = [&](std::string_view cause, std::string fix) {
    update.add(Effect::orphaned, fmt::format("{} {}", what, cause), std::move(fix));
    return false;
  };
  if (!detail::is_in_world_save(update.after.state, heir)) {
    // A blob of release 0.1 does not tell whether a mood had `persist: false` already.
    if (!was.axis.saved() && update.before.state.unsaved_axes() == nullptr) return false;
    return orphan("is no longer saved", "take `persist: false` out");
  }
  if (was.axis.saved() && !is.axis.saved())
    return orphan("is no longer saved with a character alone", "give it `persist: true`");
  if (is.axis.broken()) return orphan("has an invalid range", "mend the range");
  if (was.has_targets() != is.has_targets()) {
    return orphan(fmt::format("is {} a relationship, so its saved values do not fit",
                              is.has_targets() ? "now" : "no longer"),
                  "keep its kind, and add a new axis");
  }
  if (!was.axis.saved() && is.axis.saved())
    update.add(Effect::added, what + " is now saved with a character alone too");
  if (!was.axis.broken() &&
      compare_scales(what, was.scale, is.scale, direction_between(was, is), update)) {
    compare_baselines(what, was, is, update);
    compare_bands(what, was, is, update);
  }
  return true;
}

void compare_budgets(const Match& match, Update& update) {
  const blob::Budget* was = detail::budget_of(update.before.catalog, match.number);
  const blob::Budget* is = detail::budget_of(update.after.catalog, match.heir);
  if (was == nullptr) return;
  const std::string what = "the `model_budget` of " + described(match.thing);
  if (is == nullptr) {
    update.add(Effect::changed, what + " is gone, so what a model has spent no longer counts");
  } else if (was->amount() != is->amount() || was->period() != is->period()) {
    update.add(Effect::changed, what + " is retuned, and keeps the share that is spent");
  }
}

void compare_owners(const Thing& thing, std::uint32_t number, std::uint32_t heir, Update& update) {
  for (const blob::Character& was : detail::all(update.before.state.characters())) {
    const Thing character{Named::character, update.before.texts[was.name()]};
    const auto is = update.heir_of(character);
    if (is && detail::has_axis(update.before.state, was, number) &&
        !detail::has_axis(update.after.state, *update.after.state.characters()->Get(*is), heir)) {
      update.add(Effect::orphaned, described(character) + " no longer has " + described(thing),
                 "give it the axis back");
    }
  }
}

}  // namespace

void compare_axis(const Match& match, Update& update) {
  compare_budgets(match, update);
  if (compare_values(match.thing, match.number, match.heir, update))
    compare_owners(match.thing, match.number, match.heir, update);
}

}  // namespace mien::compiler::diff
