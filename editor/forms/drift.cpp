#include "editor/forms/drift.hpp"

#include <chrono>

#include "mien/events.hpp"
#include "mien/state.hpp"

namespace mien::editor::forms {
namespace {

void pass_time(World& world, Time step) {
  Progress progress{.status = Status::events_full, .remaining = step};
  while (progress.status == Status::events_full) {
    progress = advance(world, progress.remaining);
    for ([[maybe_unused]] const Event& event : drain_events(world)) {
    }
  }
}

DriftCurve drift_of(const Catalog& catalog, AxisId axis, std::string_view trait,
                    std::optional<double> start) {
  const WorldOptions options{.characters = 1, .pairs = 1};
  const Result<std::size_t> size = World::bytes_needed(catalog, options);
  if (!size) return {};
  std::vector<std::byte> memory(*size);
  Result<World> world = World::create(catalog, options, memory);
  if (!world) return {};
  const Result<Character> who =
      spawn(*world, "someone", {}, {.traits = std::span(&trait, trait.empty() ? 0 : 1)});
  if (!who) return {};
  const std::string_view toward = catalog.axis(axis).kind == AxisKind::relationship ? "player" : "";
  if (start && set(*world, *who, axis, *start, {.toward = toward}) != Status::ok) return {};

  DriftCurve curve;
  for (std::size_t sample = 0; sample <= drift_hours * drift_samples_per_hour; ++sample) {
    const Result<double> value = value_of(*world, *who, axis, toward);
    const Result<BandId> band = band_of(*world, *who, axis, toward);
    if (!value || !band) return {};
    curve.push_back({*value, std::string(catalog.band(*band).name)});
    pass_time(*world, Time(std::chrono::hours(1)) / Time::rep{drift_samples_per_hour});
  }
  return curve;
}

}  // namespace

std::vector<DriftCurve> drift_over_a_day(const Catalog& catalog, std::string_view axis,
                                         std::span<const std::string> traits,
                                         std::optional<double> start) {
  const Result<AxisId> id = catalog.find_axis(axis);
  std::vector<DriftCurve> curves;
  for (const std::string& trait : traits) {
    curves.push_back(id ? drift_of(catalog, *id, trait, start) : DriftCurve{});
  }
  return curves;
}

}  // namespace mien::editor::forms
