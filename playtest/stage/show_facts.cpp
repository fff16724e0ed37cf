#include <utility>

#include "mien/facts.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {
namespace {

Value shown_fact(const mien::Value& fact) {
  switch (fact.kind) {
    case mien::Value::Kind::none:
      break;
    case mien::Value::Kind::boolean:
      return Value::of_boolean(fact.boolean);
    case mien::Value::Kind::number:
      return Value::of_number(fact.number);
    case mien::Value::Kind::text:
      return Value::of_text(fact.text);
    case mien::Value::Kind::point:
      return {.kind = Value::Kind::list,
              .items = {Value::of_number(fact.point.x), Value::of_number(fact.point.y),
                        Value::of_number(fact.point.z)}};
  }
  return {};
}

}  // namespace

Status show_facts(const Stage& stage, const std::string& who, const View& /*view*/, Value& shown) {
  Value facts = Value::empty_map();
  FactId id{0};
  for (const std::string_view name : stage.catalog().fact_names()) {
    const Result<mien::Value> fact = stage.catalog().is_of_world(id)
                                         ? fact_of(stage.world(), id)
                                         : fact_of(stage.world(), stage.handle(who), id);
    if (!fact) return fact.status();
    facts.add(std::string(name), shown_fact(*fact));
    ++id.index;
  }
  shown.add(shown_facts, std::move(facts));
  return Status::ok;
}

}  // namespace mien::playtest
