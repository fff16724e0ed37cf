#include "playtest/stage/show.hpp"

namespace mien::playtest {

Result<Value> show(const Stage& stage, const std::string& who, const View& view) {
  Value shown = Value::empty_map();
  for (const auto add_keys :
       {show_state, show_facts, show_behavior, show_presence, show_prompt, show_verbs, show_save}) {
    const Status status = add_keys(stage, who, view, shown);
    if (status != Status::ok) return status;
  }
  return shown;
}

std::string axis_key(std::string_view axis, std::string_view target) {
  std::string key(axis);
  if (!target.empty()) key.append("(").append(target).append(")");
  return key;
}

}  // namespace mien::playtest
