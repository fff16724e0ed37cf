#include <fmt/format.h>

#include <array>

#include "mien/lines.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {
namespace {

constexpr compiler::Shape written_remark{.type = compiler::Type::text,
                                         .noun = "a character's remark, as in `ada.greet`"};
constexpr std::array say_modifiers{&view_toward_field, &view_language_field, &refused_field};

void read_say(const compiler::Slot& value, const compiler::Record& step, StepContext& context) {
  const View view = read_view(step, context);
  if (!value.text().given()) return;
  const auto address =
      read_addressed(*value.node(), {NameKind::remark, "a remark", "greet"}, context);
  if (!address) return;
  context.add(
      call::Say{std::string(address->who), std::string(address->name), view.toward, view.language},
      fmt::format("say {}", value.node()->text),
      context.catalog != nullptr ? did_you_mean(address->name, context.catalog->remark_names())
                                 : "");
}

CallResult perform_call(Stage& stage, const call::Say& call) {
  return say(stage.world(), stage.handle(call.who), call.remark, {call.toward, call.language})
      .status();
}

std::string write_call(const call::Say& call) {
  std::string text = write_address({call.who, call.remark});
  if (call.toward != View().toward)
    text += write_modifier(view_toward_field, compiler::yaml::spell(call.toward));
  if (!call.language.empty())
    text += write_modifier(view_language_field, compiler::yaml::spell(call.language));
  return text;
}

}  // namespace

constexpr CallKind<call::Say> call::Say::kind{
    {{"say", &written_remark, "Has a character say the most fitting line of a remark."},
     say_modifiers,
     read_say},
    perform_call,
    write_call};

}  // namespace mien::playtest
