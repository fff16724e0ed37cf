#include "playtest/journal/compare.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "playtest/output/json_line.hpp"
#include "playtest/stage/show.hpp"
#include "runtime/world/core.hpp"

namespace mien::playtest {
namespace {

/// If the two differ in these, the game's next calls would not mean the same.
auto progress_of(const Stage& stage) {
  return std::pair(now(stage.world()), detail::core(stage.world()).events.size());
}

}  // namespace

Comparison::Comparison(std::string_view journal, std::shared_ptr<const CompiledCatalog> catalog)
    : recorded_([this](Record record) { recorded_records_.push_back(std::move(record)); }),
      changed_([this](Record record) { changed_records_.push_back(std::move(record)); },
               {.catalog = std::move(catalog)}) {
  recorded_.read_from(journal);
  changed_.read_from(journal);
}

std::optional<Difference> Comparison::compare_records() {
  const auto at = [](const std::vector<Record>& records, std::size_t place) {
    return place < records.size() ? std::optional(records[place]) : std::nullopt;
  };
  for (std::size_t place = 0; place < std::max(recorded_records_.size(), changed_records_.size());
       ++place) {
    Difference next{recorded_.stage()->limits().start, at(recorded_records_, place),
                    at(changed_records_, place)};
    if (!next.recorded || !next.changed || json_line(*next.recorded) != json_line(*next.changed))
      return next;
  }
  recorded_records_.clear();
  changed_records_.clear();
  return std::nullopt;
}

void Comparison::note_values_that_differ() {
  Stage& was = *recorded_.stage();
  Stage& is = *changed_.stage();
  for (auto who = next_character(was.world()); who; who = next_character(was.world(), who)) {
    const std::string id(id_of(was.world(), *who));
    const Json before = show(was, id, {}).value_or(Json::object());
    const Json after = show(is, id, {}).value_or(Json::object());
    for (const char* part : {shown_values, shown_facts, shown_thoughts}) {
      if (!before.contains(part) || !after.contains(part)) continue;
      for (const auto& item : before[part].items()) {
        const auto other = after[part].find(item.key());
        if (other == after[part].end() || spell(*other) == spell(item.value())) continue;
        const auto notice = [&](const Json& value) {
          return NoticeRecord{id, "differs",
                              fmt::format("{} ends at {}", item.key(), spell(value))};
        };
        was.record(notice(item.value()));
        return is.record(notice(*other));
      }
    }
  }
}

std::optional<Difference> Comparison::find_difference() {
  const auto drain = [&] {
    recorded_.stage()->take_events(UINT64_MAX);
    changed_.stage()->take_events(UINT64_MAX);
  };
  while (recorded_.step() && changed_.step()) {
    if (recorded_.stage() == nullptr) break;
    if (progress_of(*recorded_.stage()) != progress_of(*changed_.stage())) drain();
    if (auto difference = compare_records()) return difference;
  }
  if (recorded_.stage() == nullptr || !changed_.fault().empty()) return std::nullopt;
  drain();
  note_values_that_differ();
  return compare_records();
}

}  // namespace mien::playtest
