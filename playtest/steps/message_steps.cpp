#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/behavior/arguments.hpp"
#include "mien/behavior.hpp"
#include "playtest/steps/written_value.hpp"

// `send`, `invoke`, `disable`, `enable` and `propose`. Names and arguments go to the runtime as
// they are written, so that a scenario can show what a game's faulty call would do.

namespace mien::playtest {

using compiler::Code;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr Shape addressed_shape{.type = Type::text, .noun = "a name such as `mara.chat`"};
constexpr Shape addressed_list{
    .type = Type::list, .noun = "a list such as `[mara.chat]`", .item = &addressed_shape};
constexpr Shape arguments_shape{.type = Type::map,
                                .noun = "a map of arguments",
                                .key = &compiler::text_shape,
                                .item = &compiler::any_shape};
constexpr Shape addressed_arguments{.type = Type::map,
                                    .noun = "a map such as `{mara.attacked: {force: 1}}`",
                                    .key = &addressed_shape,
                                    .item = &arguments_shape};
constexpr std::array switch_forms{&addressed_shape, &addressed_list};
constexpr Shape switch_shape{
    .type = Type::one_of, .noun = "a script such as `mara.farm`", .alternatives = switch_forms};
constexpr std::array message_forms{&addressed_shape, &addressed_list, &addressed_arguments};
constexpr Shape message_shape{.type = Type::one_of,
                              .noun = "a name such as `mara.chat`, or a map of them to arguments",
                              .alternatives = message_forms};
constexpr Shape candidate_list{
    .type = Type::list, .noun = "a list of states", .item = &compiler::text_shape};
constexpr std::array candidate_forms{&compiler::text_shape, &candidate_list};
constexpr Shape candidates_shape{
    .type = Type::one_of, .noun = "a state, or a list of them", .alternatives = candidate_forms};
constexpr Shape proposals_shape{.type = Type::map,
                                .noun = "a map such as `{mara.movement: [flying, jumping]}`",
                                .key = &addressed_shape,
                                .item = &candidates_shape};
constexpr std::array message_modifiers{&refused_field};

/// What a step does with the name after the dot.
struct Errand {
  std::string_view verb;
  NameKind kind;
  /// With its article.
  std::string_view noun;
  std::string_view example;
  std::vector<Signature> (CompiledCatalog::*declared)() const;
};

constexpr Errand sending{"send", NameKind::event, "an event", "attacked", &CompiledCatalog::events};
constexpr Errand invoking{"invoke", NameKind::script, "a script", "chat",
                          &CompiledCatalog::scripts};
constexpr Errand disabling{"disable", NameKind::script, "a script", "farm",
                           &CompiledCatalog::scripts};
constexpr Errand enabling{"enable", NameKind::script, "a script", "farm",
                          &CompiledCatalog::scripts};
constexpr Errand proposing{"propose", NameKind::machine, "a machine", "movement",
                           &CompiledCatalog::machines};

struct Message {
  std::string name;
  std::vector<std::pair<std::string, WrittenValue>> arguments;
  /// It also says whom the message is for.
  RefusedRecord attempt;

  [[nodiscard]] std::vector<Argument> whole_arguments() const {
    std::vector<Argument> whole;
    whole.reserve(arguments.size());
    for (const auto& [key, value] : arguments) whole.push_back({key, value.whole()});
    return whole;
  }
};

/// The one of this name, or else null and a hint.
const Signature* find_signature(const std::vector<Signature>& all, std::string_view name,
                                std::string& hint) {
  std::vector<std::string_view> names;
  for (const Signature& signature : all) {
    if (signature.name == name) return &signature;
    names.push_back(signature.name);
  }
  hint = did_you_mean(name, names);
  return nullptr;
}

void read_arguments(const Slot& map, NameKind kind, const Signature* signature, Message& message,
                    StepContext& context) {
  std::vector<std::string_view> names;
  if (signature != nullptr) {
    for (const Parameter& param : signature->params) names.push_back(param.name);
  }
  for (const auto& [key, value] : map.entries()) {
    const std::string_view name = key.node()->text;
    const auto place = std::find(names.begin(), names.end(), name);
    DeclaredType type;
    if (place != names.end()) {
      type = signature->params[static_cast<std::size_t>(place - names.begin())].type;
      refer_to_argument(kind, signature->name, *key.node(), value.node(), context.references);
    } else if (signature != nullptr) {
      message.attempt.hint = fmt::format("`{}` has no parameter `{}`", message.name, name);
    }
    message.arguments.emplace_back(name, read_written_value(value.node(), type, context));
    // Its hearer may come to feel something toward it.
    if (type.kind == compiler::catalog::TypeKind::target) {
      context.world.pairs += context.catalog->runtime().axis_count();
    }
  }
}

void refer_to_crossing(const yaml::Node& arguments, const Signature& crossing,
                       References& references) {
  std::vector<std::string_view> names;
  for (const Parameter& param : crossing.params) names.push_back(param.name);
  const References more = compiler::catalog::references_in_crossing(arguments, names);
  references.insert(references.end(), more.begin(), more.end());
}

Message read_message(const yaml::Node& scalar, const Slot* arguments, const Errand& errand,
                     StepContext& context) {
  const Address address = split_address(scalar.text);
  if (address.who.empty() || address.name.empty() || !address.target.empty()) {
    context.report
        .add(Code::bad_value, yaml::place(scalar),
             fmt::format("`{}` does not name a character and {}", scalar.text, errand.noun))
        .fix(fmt::format("write it as `mara.{}`", errand.example));
    return {};
  }
  Message message{.name = std::string(address.name),
                  .attempt = {.who = read_cast_id(scalar, address.who, context),
                              .attempt = fmt::format("{} {}", errand.verb, scalar.text)}};
  context.references.push_back({errand.kind, address.name, &scalar});
  std::vector<Signature> declared;
  if (context.catalog != nullptr) declared = (context.catalog->*errand.declared)();
  const Signature* signature = find_signature(declared, message.name, message.attempt.hint);
  if (arguments != nullptr) read_arguments(*arguments, errand.kind, signature, message, context);
  if (errand.kind == NameKind::event && signature != nullptr && signature == declared.data() &&
      arguments != nullptr && arguments->node() != nullptr) {
    refer_to_crossing(*arguments->node(), *signature, context.references);
  }
  ++context.world.messages;
  return message;
}

std::vector<Message> read_messages(const Slot& value, const Errand& errand, StepContext& context) {
  const Slot form = value.alternative();
  std::vector<Message> messages;
  if (form.shape().type == Type::map) {
    for (const compiler::SlotEntry& entry : written_entries(form)) {
      messages.push_back(read_message(*entry.key.node(), &entry.value, errand, context));
    }
    return messages;
  }
  for (const Slot& item : one_or_listed(form)) {
    if (item.text().given())
      messages.push_back(read_message(*item.node(), nullptr, errand, context));
  }
  return messages;
}

/// `call` takes the world, the character and the message.
Action delivering(std::vector<Message> messages, auto call) {
  return [messages = std::move(messages), call](Stage& stage) {
    for (const Message& message : messages) {
      stage.conclude(call(stage.world(), stage.handle(message.attempt.who), message),
                     message.attempt);
    }
  };
}

Action read_send(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  return delivering(read_messages(value, sending, context),
                    [](World& world, Character who, const Message& event) {
                      return send_event(world, who, event.name, event.whole_arguments());
                    });
}

Action read_invoke(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  return delivering(read_messages(value, invoking, context),
                    [](World& world, Character who, const Message& script) {
                      return invoke_script(world, who, script.name, script.whole_arguments());
                    });
}

Action read_disable(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  return delivering(read_messages(value, disabling, context),
                    [](World& world, Character who, const Message& script) {
                      return disable_script(world, who, script.name);
                    });
}

Action read_enable(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  return delivering(read_messages(value, enabling, context),
                    [](World& world, Character who, const Message& script) {
                      return enable_script(world, who, script.name);
                    });
}

Action read_propose(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<std::pair<Message, std::vector<std::string>>> proposals;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string_view machine = split_address(entry.key.node()->text).name;
    std::vector<std::string> states;
    for (const Slot& state : one_or_listed(entry.value.alternative())) {
      const auto name = state.text();
      states.emplace_back(name.value);
      if (name.given())
        context.references.push_back({NameKind::machine, machine, name.node, name.node->text});
    }
    proposals.emplace_back(read_message(*entry.key.node(), nullptr, proposing, context), states);
  }
  return [proposals = std::move(proposals)](Stage& stage) {
    for (const auto& [machine, written] : proposals) {
      const std::vector<std::string_view> states(written.begin(), written.end());
      stage.conclude(
          propose_states(stage.world(), stage.handle(machine.attempt.who), machine.name, states),
          machine.attempt);
    }
  };
}

}  // namespace

constexpr StepKind send_step{
    {"send", &message_shape, "Sends events: `mara.rang`, or `{mara.attacked: {force: 1}}`."},
    message_modifiers,
    read_send};
constexpr StepKind invoke_step{
    {"invoke", &message_shape, "Tries to start scripts: `mara.chat`, or a map to arguments."},
    message_modifiers,
    read_invoke};
constexpr StepKind disable_step{
    {"disable", &switch_shape, "Keeps a script from starting, and pauses it if it runs."},
    message_modifiers,
    read_disable};
constexpr StepKind enable_step{
    {"enable", &switch_shape, "Lets a disabled script run again."}, message_modifiers, read_enable};
constexpr StepKind propose_step{
    {"propose", &proposals_shape, "Offers a machine states; the first that accepts is entered."},
    message_modifiers,
    read_propose};

}  // namespace mien::playtest
