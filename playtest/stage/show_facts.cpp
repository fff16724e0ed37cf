#include <utility>

#include "mien/facts.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {

Status show_facts(const Stage& stage, const std::string& who, const View& /*view*/, Value& shown) {
  Value facts = Value::empty_map();
  FactId id{0};
  for (const std::string_view name : stage.catalog().fact_names()) {
    const Result<mien::Value> fact = stage.catalog().is_of_world(id)
                                         ? fact_of(stage.world(), id)
                                         : fact_of(stage.world(), stage.handle(who), id);
    if (!fact) return fact.status();
    facts.add(std::string(name), Value::of(*fact));
    ++id.index;
  }
  shown.add(shown_facts, std::move(facts));
  return Status::ok;
}

}  // namespace mien::playtest
