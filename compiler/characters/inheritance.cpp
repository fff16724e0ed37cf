
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "compiler/characters/characters.hpp"
#include "compiler/core/links.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/state/axes.hpp"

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
class ListMerger {
 public:
  explicit ListMerger(const Names& names) : marks_(names.all(NameKind::axis).size()) {
    for (const CharacterList& list : character_lists)
      marks_.resize(std::max(marks_.size(), names.all(list.kind).size()));
  }

  /// One list of each source, in order, without repeats and without `taken_out`.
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

std::vector<FactStart> latest_facts(std::span<const ResolvedCharacter* const> sources) {
  std::map<std::uint32_t, FactValue> latest;
  for (const ResolvedCharacter* source : sources) {
    for (const FactStart& start : source->facts) latest[start.fact] = start.value;
  }
  std::vector<FactStart> starts;
  starts.reserve(latest.size());
  for (const auto& [fact, value] : latest) starts.push_back({fact, value});
  return starts;
}

std::vector<AxisStart> latest_starts(std::span<const ResolvedCharacter* const> sources) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, AxisStart> latest;
  for (const ResolvedCharacter* source : sources) {
    for (const AxisStart& start : source->starts) latest[{start.axis, start.target}] = start;
  }
  std::vector<AxisStart> starts;
  starts.reserve(latest.size());
  for (const auto& [key, start] : latest) starts.push_back(start);
  return starts;
}

std::vector<HeldValue> latest_values(std::span<const ResolvedCharacter* const> sources) {
  std::map<std::uint32_t, HeldValue> latest;
  for (const ResolvedCharacter* source : sources) {
    for (const HeldValue& value : source->values) latest[value.topic] = value;
  }
  for (const std::uint32_t topic : sources.back()->topics_taken_out) latest.erase(topic);
  std::vector<HeldValue> values;
  values.reserve(latest.size());
  for (const auto& [topic, value] : latest) values.push_back(value);
  return values;
}

/// `sources` are the resolved parents and then the character's own keys, so that the later one
/// overrides.
ResolvedCharacter combine(std::span<const ResolvedCharacter* const> sources, std::size_t axis_count,
                          ListMerger& merger) {
  const ResolvedCharacter& own = *sources.back();
  ResolvedCharacter resolved{.values = latest_values(sources),
                             .facts = latest_facts(sources),
                             .starts = latest_starts(sources)};
  for (const CharacterList& list : character_lists) {
    Numbers taken_out;
    for (const auto& [kind, number] : own.taken_out) {
      if (kind == list.kind) taken_out.push_back(number);
    }
    resolved.*list.resolved = merger.join(sources, list.resolved, taken_out);
  }
  std::vector<const ResolvedCharacter*> limiting;
  for (const ResolvedCharacter* source : sources) {
    if (source->limits_axes) limiting.push_back(source);
    if (source->subject_of) resolved.subject_of = source->subject_of;
    if (source->persona_of) resolved.persona_of = source->persona_of;
    if (source->profile) resolved.profile = source->profile;
    if (source->gender) resolved.gender = source->gender;
    if (source->language) resolved.language = source->language;
  }

  if (!limiting.empty()) {
    resolved.limits_axes = true;
    resolved.axes = merger.join(limiting, &ResolvedCharacter::axes, own.axes_taken_out);
    std::sort(resolved.axes.begin(), resolved.axes.end());
    return resolved;
  }
  resolved.axes_taken_out = merger.join(sources, &ResolvedCharacter::axes_taken_out, {});
  if (!resolved.axes_taken_out.empty()) {
    ResolvedCharacter everything{.axes = Numbers(axis_count)};
    std::iota(everything.axes.begin(), everything.axes.end(), 0U);
    const ResolvedCharacter* only = &everything;
    resolved.axes = merger.join({&only, 1}, &ResolvedCharacter::axes, resolved.axes_taken_out);
  }
  return resolved;
}

std::size_t names_to_join(std::span<const ResolvedCharacter* const> sources,
                          std::size_t axis_count) {
  std::size_t names = 0;
  for (const ResolvedCharacter* source : sources) {
    names +=
        (source->facts.size() + source->starts.size() + source->values.size()) * names_per_fact;
    for (const CharacterList& list : character_lists) names += (source->*list.resolved).size();
    names += source->axes_taken_out.empty() ? source->axes.size() : axis_count;
  }
  return names;
}

}  // namespace

void inherit(Model& model, Report& report) {
  std::vector<Links> parents = parents_of_all(model, report);
  ListMerger merger(model.names);
  std::size_t names = 0;
  std::vector<const ResolvedCharacter*> sources;
  for (const std::uint32_t number : order_by_ancestry(parents, model, report)) {
    Character& character = model.characters[number];
    if (names > max_inherited_names) {
      character.resolved = {};
      continue;
    }

    sources.clear();
    for (const Link& parent : parents[number]) {
      if (parent.closes_loop) continue;
      sources.push_back(&model.characters[parent.to].resolved);
      model.characters[parent.to].heirs.push_back(number);
    }
    sources.push_back(&character.resolved);
    names += names_to_join(sources, model.axes.size());
    if (names <= max_inherited_names) {
      character.resolved = combine(sources, model.axes.size(), merger);
      continue;
    }
    character.resolved = {};
    report.add(
        Code::limit, yaml::place(*character.name.node),
        fmt::format("all characters together inherit at most {} names", max_inherited_names));
  }
}

}  // namespace mien::compiler::catalog
