#include "playtest/scenario/watch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "playtest/scenario/cast_scope.hpp"
#include "playtest/scenario/exact_forecast.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {

namespace conditions = compiler::conditions;

namespace {

std::string spell_operand(const conditions::Operand& operand, const World& world,
                          const detail::ConditionBindings& bindings) {
  if (operand.type == conditions::ValueType::target) {
    const std::string_view id = detail::target_named_by(operand.load, world, bindings);
    return id.empty() ? "none" : std::string(id);
  }
  const double value = detail::evaluate_number({&operand.load, 1}, world, bindings);
  if (std::isnan(value)) return "unknown";
  if (operand.type == conditions::ValueType::time_of_day) {
    return spell_clock(Time(static_cast<std::int64_t>(value)));
  }
  if (operand.type == conditions::ValueType::truth) return value != 0 ? "true" : "false";
  if (operand.type == conditions::ValueType::duration) {
    return value >= 0x1p63 ? "longer than any time" : fmt::format("{}s", value / 1e6);
  }
  if (operand.type != conditions::ValueType::number) {
    if (value == 0) return "none";
    if (operand.choices.empty()) return "set";
    return std::string(operand.choices[static_cast<std::size_t>(value) - 1]);
  }
  // In full, since a comparison can turn on the last digit.
  std::string number = fmt::format("{}", value);
  if (operand.bands.empty()) return number;
  const double band = detail::evaluate_number({&operand.load_band, 1}, world, bindings);
  return fmt::format("{} ({})", number,
                     std::isnan(band) ? "no band" : operand.bands[static_cast<std::size_t>(band)]);
}

/// Calls `visit` with each living subject and its bindings, or once if the watch needs none.
void each_subject(const Watch& watch, const World& world, const auto& visit) {
  if (!watch.fits(world)) return;
  std::vector<Character> characters;
  characters.reserve(watch.characters.size());
  for (const std::string& id : watch.characters)
    characters.push_back(id.empty() ? Character() : find_character(world, id).value_or({}));
  const std::vector<std::string_view> targets(watch.targets.begin(), watch.targets.end());
  const auto place = static_cast<std::size_t>(
      std::find(watch.characters.begin(), watch.characters.end(), "") - watch.characters.begin());
  const auto try_on = [&](Character subject) {
    if (place < characters.size()) characters[place] = subject;
    visit(subject, detail::ConditionBindings{characters, targets});
  };
  for (const std::string& id : watch.subjects) {
    if (const Result<Character> subject = find_character(world, id)) try_on(*subject);
  }
  if (!watch.subjects.empty()) return;
  if (place == characters.size()) return try_on({});
  for (auto who = next_character(world); who; who = next_character(world, who)) try_on(*who);
}

bool watch_holds(const Watch& watch, const World& world, const detail::ConditionBindings& bound) {
  return (detail::evaluate(watch.condition.code, world, bound) == Answer::yes) != watch.is_negated;
}

Sighting sight(const Watch& watch, const World& world, Character subject,
               const detail::ConditionBindings& bindings) {
  Sighting sighting{.time = now(world),
                    .answer = detail::evaluate(watch.condition.code, world, bindings)};
  const std::string_view own = id_of(world, subject);
  if (!own.empty()) sighting.who.emplace_back(own);
  for (const std::string& id : watch.characters) {
    if (!id.empty() && std::count(sighting.who.begin(), sighting.who.end(), id) == 0)
      sighting.who.push_back(id);
  }
  std::vector<std::string> values;
  values.reserve(watch.condition.operands.size());
  for (const auto& [text, operand] : watch.condition.operands)
    values.push_back(text + " is " + spell_operand(operand, world, bindings));
  sighting.values = fmt::format("{}", fmt::join(values, ", "));
  return sighting;
}

std::optional<Watch> compile_watch(const compiler::yaml::Node& scalar, CastScope& scope,
                                   std::shared_ptr<const CompiledCatalog> catalog,
                                   compiler::Report& report) {
  std::optional<conditions::Condition> condition =
      conditions::compile_condition(scalar, scope, report);
  if (!condition) return std::nullopt;
  Watch watch{.text = std::string(scalar.text),
              .location = scalar.span.location(),
              .catalog = std::move(catalog),
              .condition = std::move(*condition),
              .characters = scope.characters(),
              .targets = scope.targets()};
  // A band's name may have been tried as the subject's thought or fact.
  const auto subject = std::find(watch.characters.begin(), watch.characters.end(), "");
  const auto reads_subject = [&](const blob::Instruction& each) {
    return detail::row_of(each.op()).kind == detail::OpKind::loads &&
           each.who() == static_cast<std::uint32_t>(subject - watch.characters.begin());
  };
  const auto& code = watch.condition.code;
  if (subject != watch.characters.end() && std::none_of(code.begin(), code.end(), reads_subject)) {
    const auto named = std::find_if(watch.characters.begin(), watch.characters.end(),
                                    [](const std::string& id) { return !id.empty(); });
    if (named == watch.characters.end()) watch.characters.clear();
    if (!watch.characters.empty()) *subject = *named;
  }
  return watch;
}

}  // namespace

bool Watch::fits(const World& world) const {
  const auto own = catalog->runtime().bytes().last(detail::trailer_size);
  return std::equal(own.begin(), own.end(), world.catalog().bytes().last(own.size()).begin());
}

std::vector<Sighting> Watch::sightings(const World& world) const {
  std::vector<Sighting> found;
  each_subject(*this, world, [&](Character subject, const detail::ConditionBindings& bindings) {
    if (watch_holds(*this, world, bindings))
      found.push_back(sight(*this, world, subject, bindings));
  });
  return found;
}

Time Watch::next_change(const World& world, Time limit) const {
  const auto follows_time = [](const blob::Instruction& each) {
    return (detail::row_of(each.op()).reads & detail::bit_of(detail::Input::time)) != 0;
  };
  if (std::none_of(condition.code.begin(), condition.code.end(), follows_time)) return limit;
  each_subject(*this, world, [&](Character, const detail::ConditionBindings& bindings) {
    limit = next_exact_change(condition.code, world, bindings, limit);
  });
  return limit;
}

std::optional<Watch> read_watch(const compiler::yaml::Node& scalar, std::string_view toward,
                                bool has_subject, StepContext& context) {
  if (context.catalog == nullptr) {
    conditions::check_syntax(scalar, context.report);
    return std::nullopt;
  }
  const auto loaded =
      std::find_if(context.catalogs.begin(), context.catalogs.end(),
                   [&](const LoadedCatalog& one) { return one.compiled.get() == context.catalog; });
  CastScope scope(*context.catalog, context.cast, toward, has_subject);
  std::optional<Watch> watch = compile_watch(scalar, scope, loaded->compiled, context.report);
  context.references.insert(context.references.end(), scope.references().begin(),
                            scope.references().end());
  for (const std::string& target : scope.targets()) make_room(context.world.name_length, target);
  return watch;
}

WatchText read_watch(std::string_view text, std::shared_ptr<const CompiledCatalog> catalog,
                     std::span<const std::string> ids) {
  Cast cast;
  for (const std::string& id : ids) {
    if (cast.ids.insert(id).second) cast.entries.push_back({.ids = {id}});
  }
  const auto source = std::make_shared<const compiler::Source>("condition", text);
  const compiler::yaml::Node scalar{
      .kind = compiler::yaml::Kind::scalar,
      .span = {source.get(), 0, static_cast<std::uint32_t>(source->text().size())},
      .text = source->text()};
  compiler::Report report;
  CastScope scope(*catalog, cast, {}, true);
  std::optional<Watch> watch = compile_watch(scalar, scope, std::move(catalog), report);
  return {
      watch ? std::make_shared<const Watch>(std::move(*watch)) : nullptr, report.take(), {source}};
}

Watcher::Watcher(std::vector<std::shared_ptr<const Watch>> watches) {
  layers.hooks.before_round = [this](const World& world) { look(world); };
  watch(std::move(watches));
}

void Watcher::watch(std::vector<std::shared_ptr<const Watch>> watches) {
  watches_ = std::move(watches);
  held_.assign(watches_.size(), {});
  found_.clear();
}

void Watcher::look(const World& world) {
  for (std::size_t place = 0; place < watches_.size(); ++place) {
    const Watch& one = *watches_[place];
    std::vector<std::uint32_t>& held = held_[place];
    each_subject(one, world, [&](Character subject, const detail::ConditionBindings& bindings) {
      if (held.size() <= subject.index) held.resize(subject.index + std::size_t{1});
      // The living have odd generations, and no subject has 0.
      const std::uint32_t mark = watch_holds(one, world, bindings) ? subject.generation | 1U : 0;
      if (std::exchange(held[subject.index], mark) == mark || mark == 0) return;
      found_.push_back(sight(one, world, subject, bindings));
      found_.back().watch = place;
    });
  }
}

std::vector<Sighting> Watcher::during(World& world, const std::function<void()>& act) {
  return move(
      world, Time::zero(), [&](Time) { act(); }, nullptr);
}

std::vector<Sighting> Watcher::advance(Stage& stage, Time length) {
  return move(
      stage.world(), length, [&](Time step) { (void)stage.advance(step); }, &stage.stand_in);
}

std::vector<Sighting> Watcher::advance(World& world, Time length,
                                       const std::function<void(Time)>& run) {
  return move(world, length, run, nullptr);
}

std::vector<Sighting> Watcher::move(World& world, Time length, const std::function<void(Time)>& run,
                                    const StandIn* stand_in) {
  const bool attaches = !is_idle() && layers.attach(world);
  look(world);
  run(Time::zero());
  look(world);
  const Time end =
      std::min(detail::after(now(world), std::max(length, Time::zero())), detail::never - Time(1));
  while (found_.empty() && now(world) < end) {
    const Time from = now(world);
    Time stop = is_idle() ? end : std::min(end, detail::next_due(world));
    if (stand_in != nullptr) stop = std::min(stop, stand_in->due());
    for (const auto& one : watches_) stop = one->next_change(world, stop);
    run(std::max(stop - from, Time(1)));
    look(world);
    if (now(world) == from) break;
  }
  if (attaches) layers.detach(world);
  return std::exchange(found_, {});
}

}  // namespace mien::playtest
