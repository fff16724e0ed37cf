#include "playtest/steps/show_step.hpp"

#include <array>
#include <utility>

namespace mien::playtest {
namespace {

constexpr std::array show_modifiers{&view_language_field, &view_toward_field, &refused_field};

Action read_show(const compiler::Slot& value, const compiler::Record& step, StepContext& context) {
  return [who = read_cast_id(value, context), view = read_view(step, context)](Stage& stage) {
    Result<Value> shown = show(stage, who, view);
    if (shown) stage.record(ShowRecord{who, std::move(*shown)});
    stage.conclude(shown.status(), {.who = who, .attempt = "show " + who});
  };
}

}  // namespace

constexpr StepKind show_step{
    {"show", &cast_id_shape, "Prints a character's values, bands and prompt."},
    show_modifiers,
    read_show};

View read_view(const compiler::Record& step, StepContext& context) {
  const auto toward = step[view_toward_field].text();
  if (toward.given() && toward.value.empty()) {
    context.report.add(compiler::Code::bad_value, compiler::yaml::place(*toward.node),
                       "a target can't be empty");
  }
  if (toward.given())
    context.references.push_back({NameKind::target, toward.node->text, toward.node});
  make_room(context.world.name_length, toward.value);
  return {.language = step[view_language_field].language().value,
          .toward = std::string(toward.value)};
}

}  // namespace mien::playtest
