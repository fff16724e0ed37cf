// `gain` and `lose`.

#include <fmt/format.h>

#include <array>

#include "mien/state.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Shape;
using compiler::Slot;
using compiler::Type;

namespace {

constexpr Shape written_trait{.type = Type::text, .noun = "a character's trait, as in `mara.shy`"};
constexpr Shape written_trait_list{
    .type = Type::list, .noun = "a list such as `[mara.shy]`", .item = &written_trait};
constexpr std::array written_traits_forms{&written_trait, &written_trait_list};
constexpr Shape written_traits{.type = Type::one_of,
                               .noun = "a character's trait, as in `mara.shy`, or a list of them",
                               .alternatives = written_traits_forms};

template <class Data>
void read_trait_changes(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const Slot& item : one_or_listed(value.alternative())) {
    if (!item.text().given()) continue;
    const auto address = read_addressed(*item.node(), {NameKind::trait, "a trait", "shy"}, context);
    if (!address) continue;
    make_room(context.world.reason_length, address->name);
    context.add(Data{std::string(address->who), std::string(address->name)},
                fmt::format("{} {}", Data::kind.step.field.key, item.node()->text),
                context.catalog != nullptr
                    ? did_you_mean(address->name, context.catalog->trait_names())
                    : "");
  }
}

CallResult perform_call(Stage& stage, const call::Gain& call) {
  return gain_trait(stage.world(), stage.handle(call.who), call.trait);
}

std::string write_call(const call::Gain& call) {
  return write_address({call.who, call.trait});
}

CallResult perform_call(Stage& stage, const call::Lose& call) {
  return lose_trait(stage.world(), stage.handle(call.who), call.trait);
}

std::string write_call(const call::Lose& call) {
  return write_address({call.who, call.trait});
}

}  // namespace

constexpr CallKind<call::Gain> call::Gain::kind{
    {{"gain", &written_traits, "Gives a character a trait. Its values stay where they are."},
     only_refused,
     read_trait_changes<Gain>},
    perform_call,
    write_call};
constexpr CallKind<call::Lose> call::Lose::kind{
    {{"lose", &written_traits, "Takes a trait from a character."},
     only_refused,
     read_trait_changes<Lose>},
    perform_call,
    write_call};

}  // namespace mien::playtest
