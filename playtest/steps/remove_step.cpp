#include <array>

#include "playtest/steps/step.hpp"

namespace mien::playtest {
namespace {

constexpr compiler::Shape removed_shape{.type = compiler::Type::text,
                                        .noun = "the id of a cast member or of a placed object"};
constexpr std::array remove_modifiers{&refused_field};

Action read_remove(const compiler::Slot& value, const compiler::Record& /*step*/,
                   StepContext& context) {
  if (const std::string id(value.node()->text);
      context.objects.contains(id) && !context.cast.has(id)) {
    return [id](Stage& stage) {
      stage.conclude(stage.stand_in.remove_object(stage.world(), id), {.attempt = "remove " + id});
    };
  }
  return [who = read_cast_id(value, context)](Stage& stage) {
    stage.conclude(remove(stage.world(), stage.handle(who)),
                   {.who = who, .attempt = "remove " + who});
  };
}

}  // namespace

constexpr StepKind remove_step{
    {"remove", &removed_shape, "Takes a character or a placed object out of the world."},
    remove_modifiers,
    read_remove};

}  // namespace mien::playtest
