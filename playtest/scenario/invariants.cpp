#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "playtest/scenario/steps.hpp"
#include "playtest/scenario/watch.hpp"
#include "runtime/catalog/content.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Slot;
namespace yaml = compiler::yaml;

namespace {

/// Its key under `cast`.
std::string_view key_in_cast(const CastEntry& entry, const Cast& cast) {
  const std::string_view first = entry.ids.front();
  return cast.is_written(first) ? first : first.substr(0, first.rfind('_'));
}

/// The character of that name, and all that inherit from it.
std::set<std::string_view> with_heirs(std::string_view name, const CompiledCatalog* catalog) {
  std::set<std::string_view> family{name};
  const auto* pairs = catalog != nullptr ? detail::content(catalog->runtime()).heirs() : nullptr;
  if (pairs == nullptr) return family;
  const std::vector<std::string_view> names = catalog->character_names();
  std::map<std::string_view, std::vector<std::string_view>> heirs;
  for (std::uint32_t at = 0; at + 1 < pairs->size(); at += 2) {
    if (std::max(pairs->Get(at), pairs->Get(at + 1)) < names.size())
      heirs[names[pairs->Get(at)]].push_back(names[pairs->Get(at + 1)]);
  }
  for (std::vector<std::string_view> open{name}; !open.empty();) {
    const std::vector<std::string_view>& next = heirs[open.back()];
    open.pop_back();
    for (const std::string_view heir : next) {
      if (family.insert(heir).second) open.push_back(heir);
    }
  }
  return family;
}

/// Marks those whom a name under `each` stands for: a character's members, a crowd or one id.
void choose_subjects(const yaml::Node& name, StepContext& context,
                     std::unordered_set<std::string>& chosen, std::set<std::string>& kinds) {
  std::vector<std::string_view> known;
  const std::set<std::string_view> family = with_heirs(name.text, context.catalog);
  for (const std::string_view kind : family) kinds.emplace(kind);
  bool is_character = false;
  bool is_crowd = false;
  for (const CastEntry& entry : context.cast.entries) {
    const std::string_view key = key_in_cast(entry, context.cast);
    const std::string& character = entry.member.character;
    known.push_back(key);
    if (!character.empty()) known.emplace_back(character);
    const bool plays_it = !character.empty() && family.contains(character);
    if (plays_it || key == name.text) chosen.insert(entry.ids.begin(), entry.ids.end());
    is_character = is_character || plays_it;
    is_crowd = is_crowd || key == name.text;
  }
  if (is_character) {
    context.references.push_back({NameKind::character, name.text, &name});
  } else if (context.cast.has(name.text)) {
    chosen.insert(read_cast_id(name, name.text, context));
  } else if (!is_crowd) {
    report_unknown(context.report, Code::unknown_name, yaml::place(name),
                   "nobody in the cast is, or is spawned as, " + compiler::cite(name.text),
                   name.text, known);
  }
}

/// In the order of the cast.
std::vector<std::string> read_subjects(const Slot& each, StepContext& context,
                                       std::set<std::string>& kinds) {
  if (each.node() == nullptr) return {};
  std::unordered_set<std::string> chosen;
  for (const Slot& item : one_or_listed(each.alternative())) {
    if (item.text().given()) choose_subjects(*item.node(), context, chosen, kinds);
  }
  std::vector<std::string> subjects;
  for (const CastEntry& entry : context.cast.entries) {
    std::copy_if(entry.ids.begin(), entry.ids.end(), std::back_inserter(subjects),
                 [&](const std::string& id) { return chosen.erase(id) > 0; });
  }
  return subjects;
}

}  // namespace

void read_invariants(const compiler::Record& step, StepContext& context) {
  const Slot each = step[each_field];
  std::set<std::string> kinds;
  const std::vector<std::string> subjects = read_subjects(each, context, kinds);
  bool has_any = false;
  for (const compiler::Field* field : {&each_field, &never_field, &always_field}) {
    const yaml::Entry* entry = step.node()->find(field->key);
    if (entry == nullptr) continue;
    has_any = has_any || field != &each_field;
    const Slot written = step[*field];
    if (written.node() == nullptr) {
      context.report.add(Code::missing_field, yaml::place(*entry->key),
                         fmt::format("`{}` needs {}", field->key, field->shape->noun));
    }
    if (written.node() == nullptr || field == &each_field) continue;
    for (const Slot& item : one_or_listed(written.alternative())) {
      if (!item.text().given()) continue;
      std::optional<Watch> watch = read_watch(*item.node(), {}, each.node() != nullptr, context);
      if (!watch) continue;
      watch->is_negated = field == &always_field;
      watch->subjects = subjects;
      watch->subject_kinds = kinds;
      context.step.invariants.push_back(std::make_shared<const Watch>(std::move(*watch)));
    }
  }
  if (each.node() != nullptr && !has_any) {
    context.report.add(Code::missing_field, yaml::place(*each.node()), "this checks nothing")
        .fix("put a `never` or an `always` beside `each`");
  }
}

void watch_newcomers(Step& step, std::span<const CastEntry> newcomers) {
  for (std::shared_ptr<const Watch>& invariant : step.invariants) {
    Watch wider = *invariant;
    for (const CastEntry& entry : newcomers) {
      if (wider.subject_kinds.contains(entry.member.character))
        wider.subjects.insert(wider.subjects.end(), entry.ids.begin(), entry.ids.end());
    }
    invariant = std::make_shared<const Watch>(std::move(wider));
  }
}

}  // namespace mien::playtest
