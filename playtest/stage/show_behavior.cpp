#include <utility>

#include "mien/behavior.hpp"
#include "mien/explain.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {
namespace {

Result<std::vector<Reason>> all_reasons(const World& world, Character who) {
  const Result<std::size_t> count = explain(world, who, {});
  if (!count) return count.status();
  std::vector<Reason> reasons(*count);
  if (const Status status = explain(world, who, reasons).status(); status != Status::ok) {
    return status;
  }
  return reasons;
}

Value shown_current_states(const std::vector<Reason>& reasons) {
  Value states = Value::empty_map();
  for (const Reason& reason : reasons) {
    if (reason.kind != Reason::Kind::state || reason.standing != Standing::current) continue;
    states.add(std::string(reason.machine), Value::of_text(reason.name));
  }
  return states;
}

Value shown_reasons(const std::vector<Reason>& reasons) {
  Value scripts = Value::empty_map();
  Value refused = Value::empty_map();
  Value goals = Value::empty_map();
  for (const Reason& reason : reasons) {
    const std::string key(reason.name);
    const Value standing = Value::of_text(name(reason.standing));
    if (reason.kind == Reason::Kind::script) {
      scripts.add(key, standing);
    } else if (reason.kind == Reason::Kind::goal) {
      goals.add(key,
                {.kind = Value::Kind::map,
                 .items = {standing, Value::of_number(reason.worth), Value::of_number(reason.cost)},
                 .keys = {"standing", "worth", "cost"}});
    } else if (reason.standing != Standing::current) {
      if (refused.find(reason.machine) == nullptr) {
        refused.add(std::string(reason.machine), Value::empty_map());
      }
      refused.items.back().add(key, standing);
    }
  }
  return {.kind = Value::Kind::map,
          .items = {scripts, refused, goals},
          .keys = {"scripts", "states", "goals"}};
}

}  // namespace

Status show_behavior(const Stage& stage, const std::string& who, const View& /*view*/,
                     Value& shown) {
  const Character character = stage.handle(who);
  Result<Activity> activity = Activity();
  Result<std::vector<Reason>> reasons = std::vector<Reason>();
  if (stage.catalog().has_behavior()) {
    activity = activity_of(stage.world(), character);
    reasons = all_reasons(stage.world(), character);
  }
  if (!activity) return activity.status();
  if (!reasons) return reasons.status();

  const Actor& actor = stage.stand_in.actor(character);
  Value cues{.kind = Value::Kind::list};
  for (const std::string& cue : actor.cues) cues.items.push_back(Value::of_text(cue));
  shown.add("script", Value::of_name(activity->script));
  shown.add("goal", Value::of_name(activity->goal));
  shown.add("object", Value::of_name(activity->object));
  shown.add("action", Value::of_name(activity->action));
  shown.add("args", actor.action ? actor.action->args : Value());
  shown.add("states", shown_current_states(*reasons));
  shown.add("cues", std::move(cues));
  shown.add(shown_why, shown_reasons(*reasons));
  return Status::ok;
}

}  // namespace mien::playtest
