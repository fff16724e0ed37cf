#include <fmt/format.h>

#include "compiler/diff/update.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "runtime/catalog/thought_content.hpp"

namespace mien::compiler::diff {

void compare_thought(const Match& match, Update& update) {
  const blob::Thought& was = detail::declared_thoughts(update.before.catalog)[match.number];
  const blob::Thought& is = detail::declared_thoughts(update.after.catalog)[match.heir];
  const std::string thought = described(match.thing);
  if (was.is_held()) return;
  if (is.is_held()) {
    return update.add(Effect::orphaned, thought + " now has `while`, so saved copies are not used",
                      "keep it as it was, and add another with the `while`");
  }
  if (is.needs_target() && !was.needs_target()) {
    update.add(Effect::orphaned,
               thought + " is now about someone, so saved copies about no one are not used",
               "keep it as it was, and add another that uses `target`");
  }
  if (is.stack() < was.stack()) {
    update.add(Effect::clamped,
               fmt::format("{} stacks to {} in place of {}, so the oldest saved copies are dropped",
                           thought, is.stack(), was.stack()),
               "keep `stack`, and lower `falloff`");
  }
  if (is.lasts() != 0 && (was.lasts() == 0 || is.lasts() < was.lasts())) {
    update.add(Effect::clamped, thought + " lasts less long, so saved copies may end sooner",
               "keep `lasts`, unless that is meant");
  }
}

}  // namespace mien::compiler::diff
