// `send`, `invoke`, `send_around`, `invoke_around`, `disable`, `enable`, `propose` and `finish`.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/behavior/arguments.hpp"
#include "mien/behavior.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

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
constexpr Shape named_arguments{.type = Type::map,
                                .noun = "a map such as `{bang: {force: 1}}`",
                                .key = &compiler::text_shape,
                                .item = &arguments_shape};
constexpr std::array around_forms{&compiler::text_shape, &named_arguments};
constexpr Shape around_shape =
    compiler::one_of("a name, or a map of it to arguments", around_forms);
constexpr compiler::Field around_at_field{
    "at", &written_point_shape, "The point that it goes out from. The default is the origin."};
constexpr compiler::Field around_within_field{"within", &any_number_shape,
                                              "How far it reaches, in meters."};
constexpr std::array beside_around{&around_at_field, &around_within_field, &refused_field};
constexpr Shape candidate_list{
    .type = Type::list, .noun = "a list of states", .item = &compiler::text_shape};
constexpr std::array candidate_forms{&compiler::text_shape, &candidate_list};
constexpr Shape candidates_shape{
    .type = Type::one_of, .noun = "a state, or a list of them", .alternatives = candidate_forms};
constexpr Shape proposals_shape{.type = Type::map,
                                .noun = "a map such as `{mara.movement: [flying, jumping]}`",
                                .key = &addressed_shape,
                                .item = &candidates_shape};

// In the order of Outcome.
constexpr std::array<std::string_view, 2> outcome_names{"done", "failed"};
constexpr Shape outcome_shape{
    .type = Type::choice, .noun = "`done` or `failed`", .choices = outcome_names};
constexpr Shape outcomes_shape{.type = Type::map,
                               .noun = "a map such as `{mara: done}`",
                               .key = &cast_id_shape,
                               .item = &outcome_shape};

constexpr AddressedKind sent_event{NameKind::event, "an event", "attacked"};
constexpr AddressedKind invoked_script{NameKind::script, "a script", "chat"};
constexpr AddressedKind switched_script{NameKind::script, "a script", "farm"};
constexpr AddressedKind proposed_machine{NameKind::machine, "a machine", "movement"};

/// `mara.attacked: {force: 1}`, as it was read.
struct Message {
  std::string who;
  std::string name;
  OwnedArguments arguments;
  std::string hint;
};

std::vector<Signature> declared_as(NameKind kind, const CompiledCatalog* catalog) {
  if (catalog == nullptr) return {};
  if (kind == NameKind::event) return catalog->events();
  return kind == NameKind::script ? catalog->scripts() : catalog->machines();
}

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
      message.hint = fmt::format("`{}` has no parameter `{}`", message.name, name);
    }
    message.arguments.push_back(
        {std::string(name), read_written_value(value.node(), type, context)});
    // A script may write any of the receiver's relationships toward it.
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

Message read_message(const Address& address, const Slot* arguments, const AddressedKind& named,
                     StepContext& context) {
  Message message{std::string(address.who), std::string(address.name)};
  const std::vector<Signature> declared = declared_as(named.kind, context.catalog);
  const Signature* signature = find_signature(declared, message.name, message.hint);
  if (arguments != nullptr) read_arguments(*arguments, named.kind, signature, message, context);
  if (named.kind == NameKind::event && signature != nullptr && signature == declared.data() &&
      arguments != nullptr && arguments->node() != nullptr) {
    refer_to_crossing(*arguments->node(), *signature, context.references);
  }
  ++context.world.messages;
  return message;
}

Message read_message(const yaml::Node& scalar, const Slot* arguments, const AddressedKind& named,
                     StepContext& context) {
  const std::optional<Address> address = read_addressed(scalar, named, context);
  return address ? read_message(*address, arguments, named, context) : Message();
}

template <class Data, const AddressedKind& named>
void read_around(const Slot& value, const compiler::Record& step, StepContext& context) {
  const std::string_view key = Data::kind.step.field.key;
  const yaml::Node* point = step[around_at_field].node();
  const Point at = point != nullptr ? read_written_point(*point, context.report) : Point();
  const Slot within = step[around_within_field];
  if (within.node() == nullptr) {
    context.report
        .add(compiler::Code::missing_field, yaml::place(*value.node()),
             fmt::format("`{}` needs its `within`", key))
        .fix("add `within:` beside it, with how many meters it reaches");
  }
  const double meters = within.number().value;
  const auto add = [&](const yaml::Node& scalar, const Slot* arguments) {
    context.references.push_back({named.kind, scalar.text, &scalar});
    Message message = read_message(Address{.name = scalar.text}, arguments, named, context);
    // They are heard before the next step.
    const auto calls = static_cast<std::uint32_t>(context.step.calls.size() + 1);
    context.world.messages = std::max(context.world.messages, calls * context.world.characters);
    context.add(Data{message.name, std::move(message.arguments), at, meters},
                fmt::format("{} {}", key, scalar.text), message.hint);
  };
  const Slot form = value.alternative();
  if (form.shape().type == Type::map) {
    for (const auto& [name, arguments] : written_entries(form)) add(*name.node(), &arguments);
  } else if (form.text().given()) {
    add(*form.node(), nullptr);
  }
}

template <class Data, const AddressedKind& named>
void read_messages(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  const auto add = [&](const yaml::Node& scalar, const Slot* arguments) {
    Message message = read_message(scalar, arguments, named, context);
    Data data{message.who, message.name};
    if constexpr (requires { data.arguments; }) data.arguments = std::move(message.arguments);
    context.add(std::move(data), fmt::format("{} {}", Data::kind.step.field.key, scalar.text),
                message.hint);
  };
  const Slot form = value.alternative();
  if (form.shape().type == Type::map) {
    for (const auto& [key, arguments] : written_entries(form)) add(*key.node(), &arguments);
    return;
  }
  for (const Slot& item : one_or_listed(form)) {
    if (item.text().given()) add(*item.node(), nullptr);
  }
}

std::vector<Argument> view_arguments(const OwnedArguments& arguments) {
  std::vector<Argument> views;
  views.reserve(arguments.size());
  for (const auto& [name, value] : arguments) views.push_back({name, value.view()});
  return views;
}

std::string write_arguments(const OwnedArguments& arguments) {
  std::string entries;
  for (const auto& [name, value] : arguments) {
    entries += (entries.empty() ? "" : ", ") + yaml::spell(name) + ": " + write_value(value.view());
  }
  return '{' + entries + '}';
}

std::string write_message(const Address& address, const OwnedArguments& arguments) {
  return arguments.empty() ? write_address(address)
                           : write_entry(address, write_arguments(arguments));
}

template <class Data>
std::string write_around(const Data& call) {
  return (call.arguments.empty() ? yaml::spell(call.name)
                                 : write_entry(call.name, write_arguments(call.arguments))) +
         write_modifier(around_at_field, write_value(call.at)) +
         write_modifier(around_within_field, write_value(call.within));
}

CallResult perform_call(Stage& stage, const call::SendAround& call) {
  return send_event_around(stage.world(), call.at, call.within, call.name,
                           view_arguments(call.arguments))
      .status();
}

CallResult perform_call(Stage& stage, const call::InvokeAround& call) {
  return invoke_script_around(stage.world(), call.at, call.within, call.name,
                              view_arguments(call.arguments))
      .status();
}

CallResult perform_call(Stage& stage, const call::Send& call) {
  return send_event(stage.world(), stage.handle(call.who), call.event,
                    view_arguments(call.arguments));
}

std::string write_call(const call::Send& call) {
  return write_message({call.who, call.event}, call.arguments);
}

CallResult perform_call(Stage& stage, const call::Invoke& call) {
  return invoke_script(stage.world(), stage.handle(call.who), call.script,
                       view_arguments(call.arguments));
}

std::string write_call(const call::Invoke& call) {
  return write_message({call.who, call.script}, call.arguments);
}

CallResult perform_call(Stage& stage, const call::Disable& call) {
  return disable_script(stage.world(), stage.handle(call.who), call.script);
}

std::string write_call(const call::Disable& call) {
  return write_address({call.who, call.script});
}

CallResult perform_call(Stage& stage, const call::Enable& call) {
  return enable_script(stage.world(), stage.handle(call.who), call.script);
}

std::string write_call(const call::Enable& call) {
  return write_address({call.who, call.script});
}

void read_propose(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string_view machine = split_address(entry.key.node()->text).name;
    std::vector<std::string> states;
    for (const Slot& state : one_or_listed(entry.value.alternative())) {
      const auto name = state.text();
      states.emplace_back(name.value);
      if (name.given())
        context.references.push_back({NameKind::machine, machine, name.node, name.node->text});
    }
    const Message message = read_message(*entry.key.node(), nullptr, proposed_machine, context);
    context.add(call::Propose{message.who, message.name, std::move(states)},
                fmt::format("propose {}", entry.key.node()->text), message.hint);
  }
}

CallResult perform_call(Stage& stage, const call::Propose& call) {
  const std::vector<std::string_view> states(call.states.begin(), call.states.end());
  return propose_states(stage.world(), stage.handle(call.who), call.machine, states);
}

std::string write_call(const call::Propose& call) {
  return write_entry({call.who, call.machine}, write_list(call.states));
}

void read_finish(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string who = read_cast_id(entry.key, context);
    context.add(call::Finish{who, static_cast<Outcome>(entry.value.choice().value)},
                "finish " + who);
  }
}

CallResult perform_call(Stage& stage, const call::Finish& call) {
  return stage.finish(call.who, call.outcome);
}

std::string write_call(const call::Finish& call) {
  return write_entry(call.who, outcome_names.at(static_cast<std::size_t>(call.outcome)));
}

}  // namespace

constexpr CallKind<call::Send> call::Send::kind{
    {{"send", &message_shape, "Sends events: `mara.rang`, or `{mara.attacked: {force: 1}}`."},
     only_refused,
     read_messages<Send, sent_event>},
    perform_call,
    write_call};
constexpr CallKind<call::Invoke> call::Invoke::kind{
    {{"invoke", &message_shape, "Tries to start scripts: `mara.chat`, or a map to arguments."},
     only_refused,
     read_messages<Invoke, invoked_script>},
    perform_call,
    write_call};
constexpr CallKind<call::SendAround> call::SendAround::kind{
    {{"send_around", &around_shape,
      "Sends an event to everyone `within` so far of the point `at`."},
     beside_around,
     read_around<SendAround, sent_event>},
    perform_call,
    write_around<SendAround>};
constexpr CallKind<call::InvokeAround> call::InvokeAround::kind{
    {{"invoke_around", &around_shape,
      "Tries to start a script for everyone `within` so far of the point `at`."},
     beside_around,
     read_around<InvokeAround, invoked_script>},
    perform_call,
    write_around<InvokeAround>};
constexpr CallKind<call::Disable> call::Disable::kind{
    {{"disable", &switch_shape, "Keeps a script from starting, and pauses it if it runs."},
     only_refused,
     read_messages<Disable, switched_script>},
    perform_call,
    write_call};
constexpr CallKind<call::Enable> call::Enable::kind{
    {{"enable", &switch_shape, "Lets a disabled script run again."},
     only_refused,
     read_messages<Enable, switched_script>},
    perform_call,
    write_call};
constexpr CallKind<call::Propose> call::Propose::kind{
    {{"propose", &proposals_shape, "Offers a machine states; the first that accepts is entered."},
     only_refused,
     read_propose},
    perform_call,
    write_call};
constexpr CallKind<call::Finish> call::Finish::kind{
    {{"finish", &outcomes_shape, "Ends a character's action, as `done` or `failed`."},
     only_refused,
     read_finish},
    perform_call,
    write_call};

}  // namespace mien::playtest
