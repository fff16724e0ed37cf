#include "compiler/characters/inheritance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "compiler/core/limits.hpp"
#include "compiler/core/links.hpp"
#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Who inherits from whom.
std::vector<Links> parents_of_all(Model& model, Report& report) {
  std::vector<Links> parents;
  for (const Character& character : model.characters) {
    Links& links = parents.emplace_back();
    for (const Name& name : character.is) {
      const auto parent = model.names.resolve(NameKind::character, name, model.unread, report);
      if (parent) links.push_back({*parent, name.node});
    }
  }
  return parents;
}

/// Every character, each after its parents.
Numbers order_by_ancestry(std::vector<Links>& parents, const Model& model, Report& report) {
  const auto names = model.names.all(NameKind::character);
  return order_by_links(parents, [&](std::span<const std::uint32_t> loop, const Link& link) {
    report
        .add(Code::cycle, yaml::place(*link.node),
             fmt::format("{} inherits from itself: {}", cite(names[loop.back()]),
                         spell_loop(loop, names, "is")))
        .fix(fmt::format("take {} out of this `is`", cite(names[link.to])));
  });
}

/// Joins lists in time that grows with their length alone.
class Joiner {
 public:
  explicit Joiner(const Model& model)
      : marks_(std::max({model.axes.size(), model.traits.size(), model.verbs.size(),
                         model.behavior.rules.size(), model.behavior.scripts.size(),
                         model.behavior.machines.size(), model.behavior.goals.size()})) {}

  /// One list of each makeup, in order, without repeats and without `taken_out`.
  Numbers join(std::span<const ResolvedCharacter* const> sources, Numbers ResolvedCharacter::*list,
               const Numbers& taken_out) {
    ++round_;
    for (const std::uint32_t number : taken_out) marks_[number] = round_;
    Numbers joined;
    for (const ResolvedCharacter* resolved : sources) {
      for (const std::uint32_t number : resolved->*list) {
        if (std::exchange(marks_[number], round_) != round_) joined.push_back(number);
      }
    }
    return joined;
  }

 private:
  std::vector<std::size_t> marks_;
  std::size_t round_ = 0;
};

std::vector<FactStart> latest_facts(std::span<const ResolvedCharacter* const> lines) {
  std::map<std::uint32_t, FactValue> latest;
  for (const ResolvedCharacter* line : lines) {
    for (const FactStart& start : line->facts) latest[start.fact] = start.value;
  }
  std::vector<FactStart> starts;
  starts.reserve(latest.size());
  for (const auto& [fact, value] : latest) starts.push_back({fact, value});
  return starts;
}

std::vector<HeldValue> latest_values(std::span<const ResolvedCharacter* const> lines) {
  std::map<std::uint32_t, HeldValue> latest;
  for (const ResolvedCharacter* line : lines) {
    for (const HeldValue& value : line->values) latest[value.topic] = value;
  }
  for (const std::uint32_t topic : lines.back()->topics_taken_out) latest.erase(topic);
  std::vector<HeldValue> values;
  values.reserve(latest.size());
  for (const auto& [topic, value] : latest) values.push_back(value);
  return values;
}

/// `lines` are the parents' makeups and then the character's own, so that the later one overrides.
ResolvedCharacter combine(std::span<const ResolvedCharacter* const> lines, std::size_t axis_count,
                          Joiner& joiner) {
  const ResolvedCharacter& own = *lines.back();
  ResolvedCharacter resolved{
      .traits = joiner.join(lines, &ResolvedCharacter::traits, own.traits_taken_out),
      .verbs = joiner.join(lines, &ResolvedCharacter::verbs, own.verbs_taken_out),
      .rules = joiner.join(lines, &ResolvedCharacter::rules, own.rules_taken_out),
      .scripts = joiner.join(lines, &ResolvedCharacter::scripts, own.scripts_taken_out),
      .machines = joiner.join(lines, &ResolvedCharacter::machines, own.machines_taken_out),
      .goals = joiner.join(lines, &ResolvedCharacter::goals, own.goals_taken_out),
      .values = latest_values(lines)};
  resolved.facts = latest_facts(lines);
  std::vector<const ResolvedCharacter*> limiting;
  for (const ResolvedCharacter* line : lines) {
    if (line->limits_axes) limiting.push_back(line);
    if (line->subject_of) resolved.subject_of = line->subject_of;
    if (line->persona_of) resolved.persona_of = line->persona_of;
    if (line->profile) resolved.profile = line->profile;
    if (line->gender) resolved.gender = line->gender;
    if (line->language) resolved.language = line->language;
  }

  if (!limiting.empty()) {
    resolved.limits_axes = true;
    resolved.axes = joiner.join(limiting, &ResolvedCharacter::axes, own.axes_taken_out);
    std::sort(resolved.axes.begin(), resolved.axes.end());
    return resolved;
  }
  resolved.axes_taken_out = joiner.join(lines, &ResolvedCharacter::axes_taken_out, {});
  if (!resolved.axes_taken_out.empty()) {
    ResolvedCharacter everything{.axes = Numbers(axis_count)};
    std::iota(everything.axes.begin(), everything.axes.end(), 0U);
    const ResolvedCharacter* only = &everything;
    resolved.axes = joiner.join({&only, 1}, &ResolvedCharacter::axes, resolved.axes_taken_out);
  }
  return resolved;
}

std::size_t names_to_join(std::span<const ResolvedCharacter* const> lines, std::size_t axis_count) {
  std::size_t names = 0;
  for (const ResolvedCharacter* line : lines) {
    names += (line->facts.size() + line->values.size()) * names_per_fact;
    names += line->rules.size() + line->scripts.size() + line->machines.size() + line->goals.size();
    names += line->traits.size() + line->verbs.size() +
             (line->axes_taken_out.empty() ? line->axes.size() : axis_count);
  }
  return names;
}

}  // namespace

void inherit(Model& model, Report& report) {
  std::vector<Links> parents = parents_of_all(model, report);
  Joiner joiner(model);
  std::size_t names = 0;
  std::vector<const ResolvedCharacter*> lines;
  for (const std::uint32_t number : order_by_ancestry(parents, model, report)) {
    Character& character = model.characters[number];
    if (names > max_inherited_names) {
      character.resolved = {};
      continue;
    }

    lines.clear();
    for (const Link& parent : parents[number]) {
      if (parent.closes_loop) continue;
      lines.push_back(&model.characters[parent.to].resolved);
      model.characters[parent.to].heirs.push_back(number);
    }
    lines.push_back(&character.resolved);
    names += names_to_join(lines, model.axes.size());
    if (names <= max_inherited_names) {
      character.resolved = combine(lines, model.axes.size(), joiner);
      continue;
    }
    character.resolved = {};
    report.add(
        Code::limit, yaml::place(*character.name.node),
        fmt::format("all characters together inherit at most {} names", max_inherited_names));
  }
}

}  // namespace mien::compiler::catalog
