#include "editor/playground/why.hpp"

#include <algorithm>
#include <utility>

namespace mien::editor {

Why why_of(const playtest::Stage& stage, const std::string& who) {
  std::vector<Reason> reasons(explain(stage.world(), stage.handle(who), {}).value_or(0));
  (void)explain(stage.world(), stage.handle(who), reasons);
  Why why;
  for (const Reason& reason : reasons) {
    if (reason.kind == Reason::Kind::script) why.agenda.push_back(reason);
    if (reason.kind == Reason::Kind::state) why.states.push_back(reason);
    if (reason.kind == Reason::Kind::goal) why.goals.push_back(reason);
  }
  const auto rank = [](const Reason& reason) {
    const bool is_script = reason.kind == Reason::Kind::script;
    return std::pair(competes(reason), is_script ? reason.priority : reason.worth - reason.cost);
  };
  const auto before = [&](const Reason& a, const Reason& b) { return rank(a) > rank(b); };
  std::stable_sort(why.agenda.begin(), why.agenda.end(), before);
  std::stable_sort(why.goals.begin(), why.goals.end(), before);
  why.unmet = playtest::list_unmet(stage.world(), stage.handle(who)).value_or({});
  return why;
}

std::string_view Why::terms_of(const Reason& reason) const {
  if (reason.kind == Reason::Kind::state) {
    return playtest::terms_of(unmet, Unmet::Kind::state,
                              std::string(reason.machine).append(".").append(reason.name));
  }
  const bool is_goal = reason.kind == Reason::Kind::goal;
  return playtest::terms_of(unmet, is_goal ? Unmet::Kind::goal : Unmet::Kind::script, reason.name);
}

bool competes(const Reason& reason) {
  const Standing standing = reason.standing;
  return standing == Standing::current || standing == Standing::paused ||
         standing == Standing::waiting || standing == Standing::preparing ||
         standing == Standing::short_of_roles || standing == Standing::no_object;
}

std::string_view standing_words(const Reason& reason) {
  const bool is_goal = reason.kind == Reason::Kind::goal;
  switch (reason.standing) {
    case Standing::current:
      if (reason.kind == Reason::Kind::state) return "is the state";
      return is_goal ? "chosen" : "runs";
    case Standing::waiting:
      return is_goal ? "open" : "waits its turn";
    case Standing::idle:
      return is_goal ? "not open" : "not triggered";
    case Standing::not_eligible:
      return "not eligible";
    case Standing::spent:
      return is_goal ? "met" : "has run once";
    case Standing::runaway:
      return "ran away";
    case Standing::not_accepted:
      return "refused by accept";
    case Standing::not_from_here:
      return "refused by from";
    case Standing::resting:
      return is_goal ? "failed, rests" : "cools down";
    case Standing::short_of_roles:
      return "lacks a role";
    case Standing::no_object:
      return "waits for an object";
    case Standing::paused:
    case Standing::disabled:
    case Standing::preparing:
      break;
  }
  return name(reason.standing);
}

std::string activity_sentence(const playtest::Stage& stage, const std::string& who) {
  const Activity activity = activity_of(stage.world(), stage.handle(who)).value_or({});
  if (activity.script.empty()) return who + " has nothing to do.";
  std::string text = who;
  const auto add = [&](std::string_view words, std::string_view name) {
    if (!name.empty()) text.append(words).append(name);
  };
  add(" runs ", activity.script);
  add(" for the goal ", activity.goal);
  add(", uses ", activity.object);
  add(", and does ", activity.action);
  return text + '.';
}

}  // namespace mien::editor
