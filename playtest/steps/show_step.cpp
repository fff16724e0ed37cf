#include "playtest/steps/show_step.hpp"

#include <array>
#include <utility>

namespace mien::playtest {
namespace {

constexpr std::array show_modifiers{&view_language_field, &view_toward_field, &view_targets_field,
                                    &refused_field};

std::string read_view_target(const compiler::Slot& slot, StepContext& context) {
  const auto target = slot.text();
  if (target.given() && target.value.empty()) {
    context.report.add(compiler::Code::bad_value, compiler::yaml::place(*target.node),
                       "a target can't be empty");
  }
  if (target.given())
    context.references.push_back({NameKind::target, target.node->text, target.node});
  make_room(context.world.name_length, target.value);
  return std::string(target.value);
}

Action read_show(const compiler::Slot& value, const compiler::Record& step, StepContext& context) {
  return [who = read_cast_id(value, context), view = read_view(step, context)](Stage& stage) {
    Result<Value> shown = show(stage, who, view);
    if (shown) stage.record(ShowRecord{who, std::move(*shown)});
    stage.conclude(shown.status(), {.who = who, .attempt = "show " + who});
  };
}

}  // namespace

constexpr StepKind show_step{
    {"show", &cast_id_shape, "Prints a character's values, bands, doings, prompt and verbs."},
    show_modifiers,
    read_show};

View read_view(const compiler::Record& step, StepContext& context) {
  View view{.language = std::string(step[view_language_field].text().value),
            .toward = read_view_target(step[view_toward_field], context)};
  const compiler::Slot targets = step[view_targets_field];
  if (targets.node() != nullptr) view.targets.clear();
  for (const compiler::Slot& item : targets.items())
    view.targets.push_back(read_view_target(item, context));
  return view;
}

}  // namespace mien::playtest
