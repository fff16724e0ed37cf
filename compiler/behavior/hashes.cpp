
#include <behavior_generated.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "compiler/behavior/behavior.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "runtime/catalog/checksum.hpp"

// A save holds a hash of a routine's steps, and goes on within them only while that is the same.
// So that a declared rename is no change, a renamed thing is hashed by its oldest name. A save may
// still have been hashed by another: the list may have been in another order, a thing may have got
// an old name back, and release 0.1 hashed an axis by its newest name. Those are the former hashes.

namespace mien::compiler::catalog {
namespace {

/// The most combinations of old and new names that one routine is hashed with.
constexpr std::size_t most_namings = 64;

/// The names of something that has been renamed, from the oldest to today's.
struct NameHistory {
  std::vector<std::string_view> names;
  bool is_axis = false;
};

/// For each history, the place of the name to use. One that is left out goes by its oldest.
using Naming = std::map<std::uint32_t, std::size_t>;

/// Where the catalog's text spells the names of what has been renamed.
struct Mentions {
  /// Axes come first.
  std::vector<NameHistory> histories;
  /// A history for each offset in a scalar's text.
  std::unordered_map<const yaml::Node*, std::map<std::size_t, std::uint32_t>> in_scalar;

  void add(const yaml::Node& scalar, std::string_view word, std::uint32_t history) {
    in_scalar[&scalar].emplace(static_cast<std::size_t>(word.data() - scalar.text.data()), history);
  }
};

/// The kind, the name and the part of the references to it. Nothing if steps name it otherwise, or
/// not at all.
using ReferenceKey = std::tuple<NameKind, std::string_view, std::string_view>;

std::optional<ReferenceKey> key_of_references(const Renamed& renamed) {
  const auto whole = [&](NameKind kind) { return ReferenceKey(kind, renamed.name.value, {}); };
  switch (renamed.kind) {
    case blob::Named::axis:
      return whole(NameKind::axis);
    case blob::Named::fact:
      return whole(NameKind::fact);
    case blob::Named::target:
    case blob::Named::character:
      return whole(NameKind::target);
    case blob::Named::machine:
      return whole(NameKind::machine);
    case blob::Named::state:
      return ReferenceKey(NameKind::machine, renamed.owner, renamed.name.value);
    case blob::Named::script:
      return whole(NameKind::script);
    case blob::Named::event:
      return whole(NameKind::event);
    case blob::Named::trait:
      return whole(NameKind::trait);
    case blob::Named::thought:
      return whole(NameKind::thought);
    case blob::Named::remark:
      return whole(NameKind::remark);
    case blob::Named::line:
    case blob::Named::choice:
    case blob::Named::rule:
    case blob::Named::goal:
    case blob::Named::object:
      break;
  }
  return std::nullopt;
}

Mentions find_mentions(const Model& model) {
  Mentions mentions;
  std::map<ReferenceKey, std::uint32_t> referred;
  for (const Renamed& renamed : model.renamed) {
    auto number = static_cast<std::uint32_t>(mentions.histories.size());
    if (const auto key = key_of_references(renamed)) {
      // A character shares the history of the target with its id.
      number = referred.try_emplace(*key, number).first->second;
    } else if (renamed.kind == blob::Named::choice) {
      for (const Spelling& use : model.ties.tied_to(*renamed.name.node))
        mentions.add(*use.node, use.text, number);
    }
    if (number == mentions.histories.size())
      mentions.histories.push_back({{renamed.name.value}, renamed.kind == blob::Named::axis});
    std::vector<std::string_view>& names = mentions.histories[number].names;
    names.insert(names.end() - 1, renamed.former.begin(), renamed.former.end());
  }
  if (referred.empty()) return mentions;
  for (const Reference& reference : model.names.references()) {
    const NameKind kind = reference.kind == NameKind::character ? NameKind::target : reference.kind;
    const auto found = referred.find({kind, reference.name, reference.part});
    if (found != referred.end()) mentions.add(*reference.node, reference.written(), found->second);
  }
  return mentions;
}

class RoutineHasher {
 public:
  explicit RoutineHasher(Model& model)
      : behavior_(&model.behavior),
        mentions_(find_mentions(model)),
        hashed_(behavior_->routines.size()) {}

  /// After the scripts that it calls.
  void hash(std::uint32_t number) {
    Routine& routine = behavior_->routines[number];
    Hashed& hashed = hashed_[number];
    std::vector<std::uint32_t> mentioned;
    routine.hash = hash_with({}, routine, mentioned).value_or(0);
    for (const std::uint32_t script : ascending(routine.calls)) {
      const std::vector<std::uint32_t>& more =
          hashed_[behavior_->scripts[script].routine].mentioned;
      mentioned.insert(mentioned.end(), more.begin(), more.end());
    }
    hashed.mentioned = ascending(mentioned);
    hashed.hashes[{}] = routine.hash;

    const auto add = [&](const Naming& naming) {
      if (hashed.hashes.contains(naming)) return;
      const std::optional<std::uint64_t> former = hash_with(naming, routine, mentioned);
      if (!former) return;
      hashed.hashes[naming] = *former;
      routine.former_hashes.push_back(*former);
    };
    add(with_newest_axes(hashed.mentioned));
    Naming naming;
    for (std::size_t count = 2; count <= most_namings && count_up(naming, hashed.mentioned);
         ++count)
      add(naming);
  }

 private:
  struct Hashed {
    /// The histories that it and its callees mention, ascending.
    std::vector<std::uint32_t> mentioned;
    std::map<Naming, std::uint64_t> hashes;
  };

  [[nodiscard]] Naming with_newest_axes(std::span<const std::uint32_t> mentioned) const {
    Naming naming;
    for (const std::uint32_t number : mentioned) {
      const NameHistory& history = mentions_.histories[number];
      if (history.is_axis) naming[number] = history.names.size() - 1;
    }
    return naming;
  }

  /// Goes on to the next combination of names. False after the last.
  bool count_up(Naming& naming, std::span<const std::uint32_t> mentioned) const {
    for (const std::uint32_t number : mentioned) {
      if (++naming[number] < mentions_.histories[number].names.size()) return true;
      naming.erase(number);
    }
    return false;
  }

  /// Nothing if a callee has no hash for these names.
  std::optional<std::uint64_t> hash_with(const Naming& naming, const Routine& routine,
                                         std::vector<std::uint32_t>& mentioned) const {
    std::string written;
    for (const yaml::Node* list : routine.written) {
      if (list != nullptr && !list->items.empty())
        append_node(*list, false, naming, written, mentioned);
    }
    if (!append_step(routine.root, naming, written)) return std::nullopt;
    return detail::checksum(std::as_bytes(std::span(written)));
  }

  /// Layout, quotes, comments and notes leave it as it is.
  void append_node(const yaml::Node& node, bool is_item, const Naming& naming, std::string& out,
                   std::vector<std::uint32_t>& mentioned) const {
    std::string text;
    std::size_t done = 0;
    if (const auto found = mentions_.in_scalar.find(&node); found != mentions_.in_scalar.end()) {
      for (const auto& [offset, number] : found->second) {
        const std::vector<std::string_view>& names = mentions_.histories[number].names;
        const auto chosen = naming.find(number);
        text.append(node.text.substr(done, offset - done));
        text.append(names[chosen != naming.end() ? chosen->second : 0]);
        done = offset + names.back().size();
        mentioned.push_back(number);
      }
    }
    text.append(node.text.substr(done));
    out += fmt::format("{}:{}(", text.size(), text);
    for (const yaml::Node* item : node.items) append_node(*item, true, naming, out, mentioned);
    for (const yaml::Entry& entry : node.entries) {
      if (is_item && entry.key->text == note_field.key) continue;
      append_node(*entry.key, false, naming, out, mentioned);
      append_node(*entry.value, false, naming, out, mentioned);
    }
    out += ')';
  }

  bool append_step(const RoutineStep& step, const Naming& naming, std::string& out) const {
    std::uint64_t callee_hash = 0;
    if (step.op == blob::StepOp::call) {
      const Hashed& callee = hashed_[behavior_->scripts[step.index.value_or(0)].routine];
      Naming own = naming;
      std::erase_if(own, [&](const auto& one) {
        return !std::ranges::binary_search(callee.mentioned, one.first);
      });
      const auto found = callee.hashes.find(own);
      if (found == callee.hashes.end()) return false;
      callee_hash = found->second;
    }
    out += fmt::format("{},{},{};", static_cast<int>(step.op), step.children.size(), callee_hash);
    return std::ranges::all_of(
        step.children, [&](const RoutineStep& child) { return append_step(child, naming, out); });
  }

  Behavior* behavior_;
  Mentions mentions_;
  /// One for each routine.
  std::vector<Hashed> hashed_;
};

}  // namespace

void hash_routines(std::span<const std::uint32_t> scripts, Model& model) {
  RoutineHasher hasher(model);
  std::vector<bool> is_done(model.behavior.routines.size());
  for (const std::uint32_t script : scripts) {
    hasher.hash(model.behavior.scripts[script].routine);
    is_done[model.behavior.scripts[script].routine] = true;
  }
  for (std::uint32_t routine = 0; routine < is_done.size(); ++routine) {
    if (!is_done[routine]) hasher.hash(routine);
  }
}

}  // namespace mien::compiler::catalog
