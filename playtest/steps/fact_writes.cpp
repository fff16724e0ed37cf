#include "playtest/steps/fact_writes.hpp"

#include <fmt/format.h>

#include "compiler/diagnostics/suggest.hpp"
#include "mien/facts.hpp"
#include "playtest/steps/written_value.hpp"

namespace mien::playtest {

using compiler::Code;
namespace yaml = compiler::yaml;

namespace {

struct FactWrite {
  /// Empty for the world.
  std::string who;
  std::string fact;
  WrittenValue value;
  RefusedRecord attempt;

  void operator()(Stage& stage) const {
    const mien::Value whole = value.whole();
    stage.conclude(who.empty() ? set_fact(stage.world(), fact, whole)
                               : set_fact(stage.world(), stage.handle(who), fact, whole),
                   attempt);
  }
};

void check_fact_owner(const yaml::Node& key, const Address& address, const Result<FactId>& fact,
                      StepContext& context) {
  const std::string name = compiler::cite(address.name);
  const compiler::Place place = yaml::place(key);
  if (!address.target.empty()) {
    context.report.add(Code::bad_value, place, name + " is a fact, so it takes no target")
        .fix("remove the target and its parentheses");
  } else if (!fact && address.who.empty()) {
    report_unknown(context.report, Code::unknown_name, place, "the catalog has no fact " + name,
                   address.name, context.catalog->fact_names());
  } else if (fact && address.who.empty() && !context.catalog->is_of_world(*fact)) {
    context.report.add(Code::bad_value, place, name + " does not say whose it is")
        .fix(fmt::format("start it with a cast member, as in `mara.{}`", address.name));
  } else if (fact && !address.who.empty() && context.catalog->is_of_world(*fact)) {
    context.report.add(Code::bad_value, place, name + " is a fact of the world")
        .fix("write it by itself", {{key.span, std::string(address.name)}});
  }
}

}  // namespace

bool writes_fact(const compiler::SlotEntry& entry, const StepContext& context) {
  const Address address = split_address(entry.key.node()->text);
  const yaml::Node* value = entry.value.node();
  const bool suits_axis =
      !address.target.empty() ||
      (!address.who.empty() && (value == nullptr || number_written(value->text)));
  if (context.catalog == nullptr) return !suits_axis;
  if (find_fact(context.catalog->runtime(), address.name)) return true;
  const std::vector<std::string_view> facts = context.catalog->fact_names();
  if (facts.empty() || context.catalog->runtime().find_axis(address.name)) return false;
  return !suits_axis || (address.target.empty() && compiler::nearest(address.name, facts) &&
                         !compiler::nearest(address.name, context.catalog->axis_names()));
}

Action read_fact_write(const compiler::SlotEntry& entry, StepContext& context) {
  const yaml::Node& key = *entry.key.node();
  const Address address = split_address(key.text);
  FactWrite write{.fact = std::string(address.name)};
  if (!address.who.empty()) write.who = read_cast_id(key, address.who, context);
  if (context.catalog == nullptr) return {};

  const Result<FactId> fact = find_fact(context.catalog->runtime(), address.name);
  check_fact_owner(key, address, fact, context);
  context.references.push_back({NameKind::fact, address.name, &key});
  DeclaredType type;
  if (fact) type = {context.catalog->type_of(*fact), context.catalog->choice_names(*fact)};
  if (const yaml::Node* value = entry.value.node(); value != nullptr && !value->text.empty()) {
    context.references.push_back({NameKind::fact, address.name, value, value->text});
  }
  write.value = read_written_value(entry.value.node(), type, context);
  write.attempt = {.who = write.who,
                   .attempt = fmt::format("set {}", key.text),
                   .hint = fact ? did_you_mean(write.value.text, type.choices)
                                : did_you_mean(write.fact, context.catalog->fact_names())};
  return write;
}

}  // namespace mien::playtest
