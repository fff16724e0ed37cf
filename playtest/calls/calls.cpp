#include "playtest/calls/calls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {
namespace {

template <class... Data>
std::vector<const StepKind*> steps_of(std::type_identity<std::variant<Data...>> /*call*/) {
  std::vector<const StepKind*> steps;
  for (const StepKind* step : {&Data::kind.step...}) {
    const auto is_same = [&](const StepKind* other) { return other->field.key == step->field.key; };
    if (std::none_of(steps.begin(), steps.end(), is_same)) steps.push_back(step);
  }
  return steps;
}

}  // namespace

std::vector<const StepKind*> call_steps() {
  return steps_of(std::type_identity<Call>());
}

CallResult perform(Stage& stage, const Call& call) {
  return std::visit([&]<class Data>(const Data& data) { return Data::kind.perform(stage, data); },
                    call);
}

std::string write_step(const Call& call) {
  const auto write = []<class Data>(const Data& data) {
    return std::pair(Data::kind.step.field.key, Data::kind.write(data));
  };
  const auto [key, text] = std::visit(write, call);
  return fmt::format("  - {}: {}\n", key, text);
}

std::string_view character_of(const Call& call) {
  const auto who = [](const auto& data) -> std::string_view {
    if constexpr (requires { data.who; }) return data.who;
    if constexpr (requires { data.member; }) return data.member.id;
    return {};
  };
  return std::visit(who, call);
}

std::string_view subject_of(const Call& call) {
  const auto subject = [&](const auto& data) -> std::string_view {
    if constexpr (requires { data.id; }) return data.id;
    return character_of(call);
  };
  return std::visit(subject, call);
}

}  // namespace mien::playtest
