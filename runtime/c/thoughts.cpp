#include "mien/c/thoughts.h"

#include "mien/thoughts.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

namespace {

mien_status change_thought(decltype(remember)& change, mien_world* world, mien_character who,
                           mien_text thought, mien_text about) {
  Call call(world);
  const std::string_view name = call.text(thought);
  const std::string_view target = call.text(about);
  if (call.failed()) return call.fault();
  return to_c(change(world->world, from_c(who), name, target));
}

}  // namespace

mien_status mien_remember(mien_world* world, mien_character who, mien_text thought,
                          mien_text about) {
  return change_thought(remember, world, who, thought, about);
}

mien_status mien_forget_thought(mien_world* world, mien_character who, mien_text thought,
                                mien_text about) {
  return change_thought(forget_thought, world, who, thought, about);
}

mien_status mien_list_thoughts(const mien_world* world, mien_character who, mien_thought* thoughts,
                               size_t capacity, size_t* count) {
  return give_list<Thought>(
      Call(world), thoughts, capacity, count,
      [&](std::span<Thought> room) { return list_thoughts(world->world, from_c(who), room); },
      [](const Thought& thought) {
        return mien_thought{.copies = thought.copies,
                            .name = to_c(thought.name),
                            .about = to_c(thought.about),
                            .left = thought.left.value_or(Time()).count(),
                            .ends = thought.left.has_value(),
                            .held = thought.held};
      });
}

mien_status mien_list_thought_amounts(const mien_world* world, mien_character who,
                                      mien_text thought, mien_text about,
                                      mien_thought_amount* amounts, size_t capacity,
                                      size_t* count) {
  Call call(world);
  const std::string_view name = call.text(thought);
  const std::string_view target = call.text(about);
  return give_list<ThoughtAmount>(
      call, amounts, capacity, count,
      [&](std::span<ThoughtAmount> room) {
        return list_thought_amounts(world->world, from_c(who), name, target, room);
      },
      [](const ThoughtAmount& amount) {
        return mien_thought_amount{.axis = amount.axis.index,
                                   .toward = to_c(amount.toward),
                                   .adds = amount.adds,
                                   .pulls = amount.pulls};
      });
}

mien_status mien_describe_thought(const mien_world* world, mien_character who, mien_text thought,
                                  const mien_describe_options* options, char* buffer,
                                  size_t capacity, mien_description* description) {
  Call call(world);
  const std::string_view name = call.text(thought);
  const DescribeOptions read = mien::c::read_options(call, options, description);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give_description(description,
                          describe_thought(world->world, from_c(who), name, room, read));
}

mien_status mien_own_value_of(const mien_world* world, mien_character who, mien_id axis,
                              mien_text toward, double* value) {
  Call call(world);
  const std::string_view target = call.text(toward);
  if (call.failed()) return call.fault();
  return give(value, own_value_of(world->world, from_c(who), AxisId{axis}, target));
}
