// `spawn` and `forget_target`.

#include <fmt/format.h>

#include "mien/state.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {
namespace {

constexpr compiler::Shape forgotten_targets{.type = compiler::Type::map,
                                            .noun = "a map such as `{ada: boris}`",
                                            .key = &cast_id_shape,
                                            .item = &compiler::text_shape};

void read_spawn(const compiler::Slot& value, const compiler::Record& /*step*/,
                StepContext& context) {
  Cast newcomers = read_cast(value, context.catalog, context.references);
  context.cast.written_ids.merge(newcomers.written_ids);
  context.cast.ids.merge(newcomers.ids);
  for (CastEntry& entry : newcomers.entries) {
    for (const std::string& id : entry.ids) {
      call::Spawn call{entry.member};
      call.member.id = id;
      context.add(std::move(call), "spawn " + id);
    }
    entry.comes_later = true;
    context.cast.entries.push_back(std::move(entry));
  }
}

void read_forget_target(const compiler::Slot& value, const compiler::Record& /*step*/,
                        StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string who = read_cast_id(entry.key, context);
    if (!entry.value.text().given()) continue;
    context.add(call::ForgetTarget{who, read_target_id(*entry.value.node(), context)},
                "forget_target " + who);
  }
}

CallResult perform_call(Stage& stage, const call::Spawn& call) {
  return stage.try_spawn(call.member);
}

CallResult perform_call(Stage& stage, const call::ForgetTarget& call) {
  return forget(stage.world(), stage.handle(call.who), call.target);
}

std::string write_call(const call::Spawn& call) {
  const std::string line = write_member(call.member);
  return fmt::format("{{{}}}", line.substr(2, line.size() - 3));
}

std::string write_call(const call::ForgetTarget& call) {
  return write_entry(call.who, write_value(std::string_view(call.target)));
}

}  // namespace

constexpr CallKind<call::Spawn> call::Spawn::kind{
    {{"spawn", &cast_shape, "Brings in characters, which are written as under `cast`."},
     only_refused,
     read_spawn},
    perform_call,
    write_call};
constexpr CallKind<call::ForgetTarget> call::ForgetTarget::kind{
    {{"forget_target", &forgotten_targets,
      "Drops a character's relationships, facts and thoughts about one target."},
     only_refused,
     read_forget_target},
    perform_call,
    write_call};

}  // namespace mien::playtest
