#include <algorithm>
#include <array>
#include <utility>

#include "playtest/scenario_shape.hpp"
#include "playtest/steps/step.hpp"

namespace mien::playtest {
namespace {

constexpr std::array reload_modifiers{&refused_field};

/// Every value may be of an axis that the new catalog drops.
void make_room_for_reload(StepContext& context) {
  WorldOptions& world = context.world;
  const std::uint64_t axes =
      context.catalog != nullptr ? context.catalog->runtime().axis_count() : 0;
  const std::uint64_t values = axes * context.cast.ids.size() + world.pairs -
                               std::exchange(context.keepable_pairs, world.pairs);
  const std::uint64_t bytes = world.kept_bytes + values * (96 + std::uint64_t{world.name_length});
  world.kept_bytes = static_cast<std::uint32_t>(std::min<std::uint64_t>(bytes, 1U << 29U));
  // A catalog with no behavior cancels every action at once.
  world.events = std::max(world.events, static_cast<std::uint32_t>(context.cast.ids.size()) + 1);
  if (context.catalog == nullptr) return;
  for (const std::string_view target : context.catalog->target_names()) {
    make_room(world.name_length, target);
    ++world.names;
  }
}

/// What the runtime says of a blob, or `damaged` for YAML that makes none.
Action refusal_of(const LoadedCatalog& loaded) {
  const auto is_error = [](const Diagnostic& one) { return one.severity == Severity::error; };
  const auto fault = std::find_if(loaded.diagnostics.begin(), loaded.diagnostics.end(), is_error);
  if (fault == loaded.diagnostics.end()) return {};
  Status status = Status::damaged;
  for (const Status cause : {Status::not_a_blob, Status::newer}) {
    if (fault->message == message(cause)) status = cause;
  }
  return [status, hint = fault->message](Stage& stage) {
    stage.conclude(status, {.attempt = "reload", .hint = hint});
  };
}

Action read_reload(const compiler::Slot& value, const compiler::Record& step,
                   StepContext& context) {
  LoadedCatalog loaded = context.load_catalog(value);
  if (!loaded.compiled) {
    // A mistake in YAML is a mistake in the scenario, unless the step means it.
    const bool is_blob = !loaded.diagnostics.empty() && loaded.diagnostics[0].code == "bad-blob";
    if (is_blob || step[refused_field].node() != nullptr) return refusal_of(loaded);
    context.catalogs.push_back(std::move(loaded));
    return {};
  }
  make_room_for_reload(context);
  context.catalog = loaded.compiled.get();
  context.catalogs.push_back(loaded);
  return [catalog = loaded.compiled](Stage& stage) {
    stage.conclude(stage.reload(catalog), {.attempt = "reload"});
  };
}

}  // namespace

constexpr StepKind reload_step{
    {"reload", &catalog_source_shape, "Carries the running world over to another catalog."},
    reload_modifiers,
    read_reload};

}  // namespace mien::playtest
