#include "playtest/scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/pipeline.hpp"
#include "compiler/text/files.hpp"
#include "playtest/scenario/steps.hpp"
#include "runtime/state/starts.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace fs = std::filesystem;
namespace yaml = compiler::yaml;

namespace {

constexpr std::size_t max_world_bytes = std::size_t{2} << 30;

constexpr Shape seed_shape{.type = Type::integer, .noun = "a whole number", .min = 0};
constexpr Field start_field{"start", &compiler::time_of_day_shape, "The clock at time 0.", "00:00"};
constexpr Field seed_field{"seed", &seed_shape, "The seed of the world's random draws.", "0"};
constexpr Field stand_in_field{
    "stand_in", &compiler::boolean_shape,
    "If false, the steps are all that the game does: actions end only by `finish`, nobody walks, "
    "and characters answer only in an `advance`.",
    "true"};
constexpr Field cast_field{"cast", &cast_shape, "The characters to spawn, by id."};

const Field& steps_field() {
  static const Shape steps{.type = Type::list, .noun = "a list of steps", .item = &step_shape()};
  static const Field field{"steps", &steps, "What happens, in order."};
  return field;
}

constexpr Shape average_shape{.type = Type::duration, .noun = "a length of time", .min = 1000};
constexpr Field average_field{
    "average", &average_shape, "The mean time from one occasion to the next.", {}, true};

const Field& occasion_steps_field() {
  static const Field field{"steps", steps_field().shape, "What happens each time.", {}, true};
  return field;
}

const Field& sometimes_field() {
  static const std::array fields{&average_field, &occasion_steps_field()};
  static const Shape occasion = compiler::record_of("an occasion", fields);
  static const Shape occasions = compiler::list_of("a list of occasions", occasion);
  static const Field field{"sometimes", &occasions,
                           "Steps that come at random while time passes, drawn from the seed."};
  return field;
}

bool moves_the_clock(const StepCall& step) {
  const auto* load = std::get_if<call::Load>(&step.call);
  return std::holds_alternative<call::Advance>(step.call) ||
         std::holds_alternative<call::Reload>(step.call) || (load != nullptr && load->who.empty());
}

Occasion read_occasion(const compiler::Record& written, StepContext& context) {
  Occasion occasion{read_game_time(written[average_field], context).value_or(Time::max())};
  const Slot steps = written[occasion_steps_field()];
  if (steps.node() == nullptr) return occasion;
  for (const Slot& item : one_or_listed(steps)) {
    const Step& step = occasion.steps.emplace_back(read_step(item, context));
    if (std::none_of(step.calls.begin(), step.calls.end(), moves_the_clock)) continue;
    context.report
        .add(Code::bad_value, yaml::place(*item.node()),
             "the steps of `sometimes` take one instant, so they can't advance, reload or load the "
             "whole world")
        .fix("move it to `steps`; to undo something later, add another occasion that does");
  }
  return occasion;
}

bool holds_a_catalog(const fs::path& path) {
  return fs::exists(path) && !(fs::is_directory(path) && compiler::catalog_files(path).empty());
}

/// Whether it has a key of this record.
bool has_key_of(const yaml::Node& root, const Shape& record) {
  return std::any_of(record.fields.begin(), record.fields.end(),
                     [&](const Field* field) { return root.find(field->key) != nullptr; });
}

LoadedCatalog read_own_catalog(const Slot& slot, const compiler::Source& source,
                               const fs::path& folder, CatalogCache& cache) {
  const Slot form = slot.alternative();
  if (form.shape().type == Type::record) return load_inline_catalog(*form.node());

  const auto written = form.text();
  if (!written.valid) return {};
  const fs::path path = (folder / written.value).lexically_normal();
  if (holds_a_catalog(path)) return cache.load(path);

  const compiler::Place place =
      written.node != nullptr ? yaml::place(*written.node) : compiler::Place{{&source}};
  slot.report()
      .add(Code::unknown_name, place, fmt::format("there is no catalog at `{}`", path.string()))
      .fix("give `catalog` a path from this file, or write the catalog under it");
  return {};
}

void make_room_for_cast(const Cast& cast, WorldOptions& world) {
  world.characters += static_cast<std::uint32_t>(cast.ids.size());
  world.names += static_cast<std::uint32_t>(cast.entries.size());
  for (const CastEntry& entry : cast.entries) {
    make_room(world.name_length, entry.ids.back());
    make_room(world.name_length, entry.member.subject);
    for (const auto& [form, text] : entry.member.forms) {
      make_room(world.name_length, form);
      make_room(world.name_length, text);
      // An escape takes six bytes, and a label, quotes and braces the rest.
      const std::uint64_t each = 6 * (form.size() + text.size()) + 32;
      world.kept_bytes = static_cast<std::uint32_t>(
          std::min<std::uint64_t>(world.kept_bytes + each * entry.ids.size(), INT32_MAX));
    }
  }
}

/// What scripts will send and write can't be told from the steps, so each character gets a share.
void make_room_for_behavior(const Cast& cast, WorldOptions& world) {
  constexpr std::size_t most_sharers = 20'000;
  const auto sharers = static_cast<std::uint32_t>(std::min(cast.ids.size(), most_sharers));
  world.messages += 1024 + 4 * sharers;
  world.pairs += 16 * sharers;
}

void make_room_for_starts(const Cast& cast, const Catalog& catalog, WorldOptions& world) {
  std::uint64_t pairs = world.pairs;
  for (const CastEntry& entry : cast.entries) {
    const detail::Link model(detail::find_catalog_character(catalog, entry.member.character));
    pairs += entry.ids.size() * std::uint64_t{detail::count_starting_pairs(catalog, model)};
  }
  world.pairs = static_cast<std::uint32_t>(std::min<std::uint64_t>(pairs, UINT32_MAX / 2));
}

void check_world_size(const Scenario& scenario, const yaml::Node& root, compiler::Report& report) {
  const Result<std::size_t> size = World::bytes_needed(scenario.catalog->runtime(), scenario.world);
  if (size && *size <= max_world_bytes) return;
  report.add(Code::limit, {{root.span.source}}, "this scenario's world needs more than 2 GiB")
      .fix("use a smaller cast, or shorter names");
}

/// Adds the catalogs of `reload` steps to `catalogs`, whose first is the scenario's own.
Scenario read_play(const compiler::Record& root, std::vector<LoadedCatalog>& catalogs,
                   const CatalogLoader& load_catalog, References& references,
                   compiler::Report& report) {
  Scenario scenario{.catalog = catalogs.front().compiled};
  scenario.world.start = Time(root[start_field].time_of_day().value) % std::chrono::hours(24);
  scenario.world.seed = static_cast<std::uint64_t>(root[seed_field].integer().value);
  scenario.cast = read_cast(root[cast_field], scenario.catalog.get(), references);
  scenario.has_stand_in = root[stand_in_field].boolean().value;

  StepContext context{report,     scenario.catalog.get(), scenario.cast, scenario.world,
                      references, load_catalog,           catalogs};
  for (const Slot& step : root[steps_field()].items()) {
    const auto own = static_cast<std::ptrdiff_t>(references.size());
    scenario.steps.push_back(read_step(step, context));
    // After a `reload`, names are those of another catalog.
    if (catalogs.size() > 1) references.erase(references.begin() + own, references.end());
  }
  context.catalog = scenario.catalog.get();
  const std::size_t known = scenario.cast.entries.size();
  for (const Slot& occasion : root[sometimes_field()].items())
    scenario.sometimes.push_back(read_occasion(occasion.record(), context));
  for (Step& step : scenario.steps)
    watch_newcomers(step, std::span(scenario.cast.entries).subspan(known));
  // A rename leaves the steps after a reload as they are, so it must leave the cast's ids too.
  if (catalogs.size() > 1) {
    std::erase_if(references, [&](const compiler::catalog::Reference& one) {
      return one.kind == NameKind::target && scenario.cast.is_written(one.name);
    });
  }
  make_room_for_cast(scenario.cast, scenario.world);
  if (scenario.catalog)
    make_room_for_starts(scenario.cast, scenario.catalog->runtime(), scenario.world);
  if (std::any_of(catalogs.begin(), catalogs.end(), [](const LoadedCatalog& loaded) {
        return loaded.compiled && loaded.compiled->has_behavior();
      })) {
    make_room_for_behavior(scenario.cast, scenario.world);
  }
  return scenario;
}

}  // namespace

const Shape& scenario_shape() {
  static const std::array fields{&catalog_field, &start_field,       &seed_field,   &stand_in_field,
                                 &cast_field,    &sometimes_field(), &steps_field()};
  static const Shape shape{.type = Type::record, .noun = "a scenario", .fields = fields};
  return shape;
}

ScenarioFile read_scenario(const std::shared_ptr<const compiler::Source>& source,
                           const fs::path& folder, CatalogCache& cache,
                           const LoadedCatalog* catalog) {
  compiler::Report report;
  const yaml::Tree tree = yaml::Tree::parse(*source, report);
  if (tree.root().kind == yaml::Kind::null) {
    report.add(Code::missing_field, {{source.get()}}, "this scenario is empty")
        .fix("give it a `cast` and `steps`");
  }
  if (!has_key_of(tree.root(), scenario_shape()) &&
      has_key_of(tree.root(), compiler::catalog_shape())) {
    report.add(Code::missing_field, {{source.get()}}, "this is a catalog, not a scenario")
        .fix("play a `*.scenario.yaml` file; `mien check` checks a catalog");
    return {.diagnostics = report.take(), .sources = {source}};
  }
  const compiler::Record root = Slot(&tree.root(), scenario_shape(), report).record();
  if (root.node() == nullptr) return {.diagnostics = report.take(), .sources = {source}};

  const CatalogLoader load_catalog = [&](const Slot& slot) {
    return read_own_catalog(slot, *source, folder, cache);
  };
  std::vector catalogs{catalog != nullptr ? *catalog : load_catalog(root[catalog_field])};
  References references;
  Scenario scenario = read_play(root, catalogs, load_catalog, references, report);
  if (scenario.catalog) check_world_size(scenario, tree.root(), report);

  ScenarioFile file;
  bool playable = !report.has_errors();
  for (const LoadedCatalog& loaded : catalogs) {
    playable = playable && loaded.compiled;
    file.diagnostics.insert(file.diagnostics.end(), loaded.diagnostics.begin(),
                            loaded.diagnostics.end());
    file.sources.insert(file.sources.end(), loaded.sources.begin(), loaded.sources.end());
  }
  file.sources.push_back(source);
  if (playable) file.scenario = std::move(scenario);
  for (Diagnostic& diagnostic : report.take()) file.diagnostics.push_back(std::move(diagnostic));
  return file;
}

References find_references(const yaml::Node& root, std::shared_ptr<const CompiledCatalog> catalog) {
  compiler::Report report;
  References references;
  std::vector<LoadedCatalog> catalogs{{.compiled = std::move(catalog)}};
  const CatalogLoader load_nothing = [](const Slot&) { return LoadedCatalog{}; };
  read_play(Slot(&root, scenario_shape(), report).record(), catalogs, load_nothing, references,
            report);
  return references;
}

ScenarioFile load_scenario(const fs::path& path, CatalogCache& cache,
                           const LoadedCatalog* catalog) {
  const auto source = std::make_shared<const compiler::Source>(
      path.generic_string(), compiler::read_file(path, compiler::max_file_size));
  return read_scenario(source, path.parent_path(), cache, catalog);
}

}  // namespace mien::playtest
