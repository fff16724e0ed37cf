#include "editor/playground/running_steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/behavior/routine.hpp"
#include "compiler/behavior/step_kinds.hpp"
#include "runtime/behavior/frames.hpp"

namespace mien::editor {
namespace {

using compiler::catalog::Routine;
using compiler::catalog::RoutineStep;

/// Pairs a routine's steps, in the blob's order, with what was written. The compiler adds some.
class StepLister {
 public:
  StepLister(const Snapshot& snapshot, const Routine& routine) : snapshot_(&snapshot) {
    const auto add_written = [&](const RoutineStep& list, const compiler::yaml::Node* node) {
      node != nullptr ? add_list(list, address_of(*node)) : add_unwritten(list);
    };
    if (routine.written.size() == 1) {
      add_written(routine.root, routine.written.front());
      return;
    }
    // An object's lists follow the walk to it.
    addresses.emplace_back();
    add_unwritten(routine.root.children.front());
    for (std::size_t at = 0; at < routine.written.size(); ++at)
      add_written(routine.root.children[at + 1], routine.written[at]);
  }

  std::vector<std::optional<Address>> addresses;

 private:
  void add_unwritten(const RoutineStep& step) {
    addresses.emplace_back();
    for (const RoutineStep& child : step.children) add_unwritten(child);
  }

  void add_items(const RoutineStep& holder, const Address& list) {
    for (std::size_t at = 0; at < holder.children.size(); ++at)
      add_step(holder.children[at], list / at);
  }

  void add_list(const RoutineStep& list, const Address& address) {
    addresses.emplace_back();
    add_items(list, address);
  }

  void add_step(const RoutineStep& step, const Address& address) {
    addresses.emplace_back(address);
    const auto* kind = compiler::catalog::kind_of_step(snapshot_->find(address));
    if (kind == nullptr || step.op == blob::StepOp::errand) {
      for (const RoutineStep& child : step.children) add_unwritten(child);
    } else if (kind->op == blob::StepOp::branch) {
      add_branches(step, address);
    } else if (step.op == blob::StepOp::first || step.op == blob::StepOp::pick) {
      for (std::size_t at = 0; at < step.children.size(); ++at) {
        const Address list = address / std::string(kind->field.key) / at;
        add_list(step.children[at],
                 snapshot_->find(list / "steps") != nullptr ? list / "steps" : list);
      }
    } else {
      add_items(step, address / std::string(kind->field.key));
    }
  }

  /// An `if` with a timeout is wrapped in two more steps.
  void add_branches(const RoutineStep& step, const Address& address) {
    for (std::size_t at = 0; at < step.children.size(); ++at) {
      if (step.op == blob::StepOp::branch) {
        add_list(step.children[at], address / (at == 0 ? "then" : "else"));
      } else {
        addresses.emplace_back();
        add_branches(step.children[at], address);
      }
    }
  }

  const Snapshot* snapshot_;
};

}  // namespace

Progress progress_of(const World& world, Character who) {
  const Result<Activity> activity = activity_of(world, who);
  if (!activity || activity->script.empty()) return {};
  const detail::SceneView scene(world);
  const detail::AgentView agent(scene, who.index);
  if (agent.running() == detail::nothing) return {};
  const detail::FramesView script(agent, agent.running());
  Progress progress{.action = activity->handle, .timer = script.state.timer};
  detail::Cursor at = script.state.cursor();
  if (const std::uint32_t parent = script.step().parent();
      parent != detail::nothing && scene.steps[parent].op() == blob::StepOp::errand) {
    progress.is_walking = at.step == parent + 1;
    script.climb(at);
  }
  do {
    const std::uint32_t number = script.step(at).routine();
    const blob::Routine& routine = scene.routines[number];
    progress.steps.push_back({number, routine.hash(), at.step - routine.root()});
  } while (script.climb(at));
  return progress;
}

std::optional<Address> address_of(const Snapshot& snapshot, const StepPlace& place) {
  const std::vector<Routine>& routines = snapshot.model.behavior.routines;
  if (place.routine >= routines.size() || routines[place.routine].hash != place.hash)
    return std::nullopt;
  const StepLister lister(snapshot, routines[place.routine]);
  return place.offset < lister.addresses.size() ? lister.addresses[place.offset] : std::nullopt;
}

std::optional<StepPlace> place_of(const Snapshot& snapshot, const Address& step) {
  const std::vector<Routine>& routines = snapshot.model.behavior.routines;
  const auto holds_it = [&](const compiler::yaml::Node* list) {
    return list != nullptr && is_within(step, address_of(*list));
  };
  for (std::uint32_t number = 0; number < routines.size(); ++number) {
    if (std::ranges::none_of(routines[number].written, holds_it)) continue;
    const auto addresses = StepLister(snapshot, routines[number]).addresses;
    const auto found = std::find(addresses.begin(), addresses.end(), step);
    if (found == addresses.end()) continue;
    return StepPlace{number, routines[number].hash,
                     static_cast<std::uint32_t>(found - addresses.begin())};
  }
  return std::nullopt;
}

std::vector<Address> running_steps(const Snapshot& snapshot, const Progress& progress) {
  std::vector<Address> steps;
  std::optional<std::uint32_t> marked;
  for (const StepPlace& place : progress.steps) {
    if (marked == place.routine) continue;
    std::optional<Address> address = address_of(snapshot, place);
    if (!address) continue;
    steps.push_back(std::move(*address));
    marked = place.routine;
  }
  return steps;
}

std::string step_label(const Snapshot& snapshot, const Address& step) {
  const auto* owner = std::get_if<std::string>(&step.path.at(1));
  std::string label = owner != nullptr ? *owner : "";
  const compiler::yaml::Node* node = snapshot.find(step);
  const auto* kind = compiler::catalog::kind_of_step(node);
  if (kind == nullptr) return label;
  const compiler::yaml::Node& value = *node->find(kind->field.key)->value;
  const std::string_view what = value.entries.empty() ? value.text : value.entries[0].key->text;
  return fmt::format("{}: {}{}{}", label, kind->field.key, what.empty() ? "" : " ", what);
}

}  // namespace mien::editor
