// `remember` and `forget`.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mien/thoughts.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Shape;
using compiler::Slot;
using compiler::Type;

namespace {

constexpr Shape written_thought{.type = Type::text,
                                .noun = "a character's thought, as in `ada.ate_well`"};
constexpr Shape written_thought_list{
    .type = Type::list, .noun = "a list such as `[ada.ate_well]`", .item = &written_thought};
constexpr Shape written_thoughts_about{.type = Type::map,
                                       .noun = "a map such as `{ada.insulted: boris}`",
                                       .key = &written_thought,
                                       .item = &compiler::text_shape};
constexpr std::array written_thoughts_forms{&written_thought, &written_thoughts_about,
                                            &written_thought_list};
constexpr Shape written_thoughts{
    .type = Type::one_of,
    .noun = "a character's thought, as in `ada.ate_well` or `{ada.insulted: boris}`",
    .alternatives = written_thoughts_forms};

template <class Data>
void add_thought_call(const Slot& thought, const Slot* about, StepContext& context) {
  if (!thought.text().given()) return;
  const auto address =
      read_addressed(*thought.node(), {NameKind::thought, "a thought", "ate_well"}, context);
  if (!address) return;
  Data call{std::string(address->who), std::string(address->name)};
  if (about != nullptr && about->text().given())
    call.about = read_target_id(*about->node(), context);
  make_room(context.world.reason_length, address->name);
  std::string hint;
  if (context.catalog != nullptr) {
    context.world.pairs += context.catalog->runtime().axis_count();
    hint = did_you_mean(address->name, context.catalog->thought_names());
  }
  context.add(std::move(call),
              fmt::format("{} {}", Data::kind.step.field.key, thought.node()->text), hint);
}

template <class Data>
void read_thought_calls(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  const Slot form = value.alternative();
  if (form.shape().type != Type::map) {
    for (const Slot& item : one_or_listed(form)) add_thought_call<Data>(item, nullptr, context);
    return;
  }
  for (const compiler::SlotEntry& entry : written_entries(form))
    add_thought_call<Data>(entry.key, &entry.value, context);
}

template <class Data>
std::string write_thought_call(const Data& call) {
  const Address address{call.who, call.thought};
  return call.about.empty() ? write_address(address)
                            : write_entry(address, write_value(std::string_view(call.about)));
}

CallResult perform_call(Stage& stage, const call::Remember& call) {
  const Status status = remember(stage.world(), stage.handle(call.who), call.thought, call.about);
  if (status != Status::bad_target) return status;
  return {status,
          fmt::format("say whom it is about, as in `{{{}.{}: player}}`", call.who, call.thought)};
}

CallResult perform_call(Stage& stage, const call::Forget& call) {
  return forget_thought(stage.world(), stage.handle(call.who), call.thought, call.about);
}

}  // namespace

constexpr CallKind<call::Remember> call::Remember::kind{
    {{"remember", &written_thoughts, "Gives a character a thought, which may be about someone."},
     only_refused,
     read_thought_calls<Remember>},
    perform_call,
    write_thought_call<Remember>};
constexpr CallKind<call::Forget> call::Forget::kind{
    {{"forget", &written_thoughts, "Drops a thought's copies: those about one target, or all."},
     only_refused,
     read_thought_calls<Forget>},
    perform_call,
    write_thought_call<Forget>};

}  // namespace mien::playtest
