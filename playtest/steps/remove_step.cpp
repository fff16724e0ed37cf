#include <array>

#include "playtest/steps/step.hpp"

namespace mien::playtest {
namespace {

constexpr std::array remove_modifiers{&refused_field};

Action read_remove(const compiler::Slot& value, const compiler::Record& /*step*/,
                   StepContext& context) {
  return [who = read_cast_id(value, context)](Stage& stage) {
    stage.conclude(remove(stage.world(), stage.handle(who)),
                   {.who = who, .attempt = "remove " + who});
  };
}

}  // namespace

constexpr StepKind remove_step{{"remove", &cast_id_shape, "Takes a character out of the world."},
                               remove_modifiers,
                               read_remove};

}  // namespace mien::playtest
