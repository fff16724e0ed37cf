#include "runtime/behavior/object_choice.hpp"

#include <array>
#include <limits>

#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/operands.hpp"
#include "runtime/catalog/checksum.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/former_names.hpp"
#include "runtime/situation/situation.hpp"

namespace mien::detail {
namespace {

bool offers(const AgentView& agent, const blob::ObjectKind& kind, std::uint32_t tag) {
  if (tag != nothing) return agent.scene.lists_number(kind.tags(), tag);
  return std::ranges::any_of(part(agent.scene.lists, kind.tags()), [&](std::uint32_t each) {
    return states_list(agent, &blob::MachineState::seeks, each);
  });
}

bool is_shunned(const AgentView& agent, const PlacedObject& object) {
  std::optional<std::int64_t> id;
  return std::ranges::any_of(agent.passed_over(), [&](const Shunned& shunned) {
    if (agent.now() >= shunned.until) return false;
    if (!id) id = hash_of_id(agent.scene, object);
    return shunned.id == *id;
  });
}

bool differs_by_object(const SceneView& scene, std::uint32_t expression) {
  return expression != nothing && scene.storage.expression_info[expression].differs_by_object;
}

/// Calls `read` with the expression's code and with bindings that have `target` and `owner`.
auto read_for(const AgentView& agent, const PlacedObject& object, std::uint32_t expression,
              const auto& read) {
  return with_object_bound(agent, object, [&](const ConditionBindings& bindings) {
    return read(agent.scene.code_of(expression), agent.scene.world, bindings);
  });
}

/// The same for a function that also takes the expression's `sample`.
auto watch_for(const AgentView& agent, const PlacedObject& object, std::uint32_t expression,
               const auto& watch) {
  return read_for(agent, object, expression, [&](const auto&... given) {
    return watch(given..., Time(agent.scene.expressions[expression].sample()));
  });
}

class ObjectChoice {
 public:
  ObjectChoice(const AgentView& agent, const blob::Step& use)
      : agent_(agent), reach_(setting(use, 0, any_distance)), cost_(setting(use, 1, 1)) {}

  void consider(std::uint32_t number) {
    const SceneView& scene = agent_.scene;
    const blob::ObjectKind& kind = scene.objects[number];
    const bool when_differs = differs_by_object(scene, kind.when());
    const bool priority_differs = differs_by_object(scene, kind.priority());
    if (!when_differs && !agent_.holds(kind.when())) return;
    const bool has_one_priority = kind.priority() != nothing && !priority_differs;
    const double priority = has_one_priority ? agent_.exact_number(kind.priority()) : 0;
    if (is_nan(priority)) return;

    // With one priority for all, and a cost for distance, none can beat the nearest.
    const bool nearest_is_best = !priority_differs && cost_ > 0;
    const double reach = nearest_is_best ? std::min(reach_, farthest_rival(priority)) : reach_;
    if (reach < 0) return;
    const Link found = nearest_free(agent_, number, reach, [&](const PlacedObject& object) {
      if (is_shunned(agent_, object)) return false;
      if (when_differs &&
          answer_for(watch_for(agent_, object, kind.when(), sampled_number)) != Answer::yes) {
        return false;
      }
      if (nearest_is_best) return true;
      weigh(object, priority_differs ? read_for(agent_, object, kind.priority(), evaluate_number)
                                     : priority);
      return false;
    });
    if (found) weigh(scene.storage.objects[found], priority);
  }

  [[nodiscard]] Link best() const {
    return best_ != nullptr ? agent_.scene.storage.object_named[best_->name.index()] : Link();
  }

 private:
  [[nodiscard]] double setting(const blob::Step& use, std::size_t place, double otherwise) const {
    const auto operands = part(agent_.scene.operands, use.operands());
    if (place >= operands.size()) return otherwise;
    const Value value = operand_value(agent_, operands[place], {}).value_or(Value());
    return value.kind == Value::Kind::number ? value.number : otherwise;
  }

  /// No object of this priority that is further away can beat the best so far. It allows for
  /// rounding.
  [[nodiscard]] double farthest_rival(double priority) const {
    if (best_ == nullptr) return any_distance;
    return (priority - score_ + 1e-9 * (std::abs(priority) + std::abs(score_))) / cost_ + 1e-9;
  }

  void weigh(const PlacedObject& object, double priority) {
    if (is_nan(priority)) return;
    const Point& here = position_of_living(agent_.scene, agent_.who.index);
    const double score = priority - cost_ * distance_between(here, object.point);
    if (best_ == nullptr || score > score_ || (score == score_ && object.order < best_->order)) {
      best_ = &object;
      score_ = score;
    }
  }

  const AgentView& agent_;
  const double reach_;
  const double cost_;
  const PlacedObject* best_ = nullptr;
  double score_ = 0;
};

}  // namespace

Link choose_object(const AgentView& agent, const blob::Step& use) {
  ObjectChoice choice(agent, use);
  for (std::uint32_t number = 0; number < agent.scene.objects.size(); ++number) {
    if (offers(agent, agent.scene.objects[number], use.index())) choice.consider(number);
  }
  return choice.best();
}

Time next_change_of_objects(const AgentView& agent, std::uint32_t kind) {
  const std::uint32_t when = agent.scene.objects[kind].when();
  if (!differs_by_object(agent.scene, when) ||
      (agent.scene.storage.expression_info[when].reads & bit_of(Input::time)) == 0) {
    return never;
  }
  Time first = never;
  nearest_free(agent, kind, any_distance, [&](const PlacedObject& object) {
    first = std::min(first, watch_for(agent, object, when, next_change));
    return false;
  });
  return first;
}

std::int64_t hash_of_id(const SceneView& scene, const PlacedObject& object) {
  const std::string_view id = scene.core.names.text(scene.world.catalog(), object.name);
  return saved_hash(checksum(std::as_bytes(std::span(id))));
}

}  // namespace mien::detail
