#include <cmath>
#include <nlohmann/json.hpp>

#include "playtest/output/json_line.hpp"
#include "playtest/simulation/pages.hpp"

namespace mien::playtest::simulation {
namespace {

double in_seconds(Time time) {
  return std::chrono::duration<double>(time).count();
}

void add_shares(const CharacterReport& character, Json& json) {
  const Json name = name_or_null(character.name);
  for (const AxisReport& axis : character.axes) {
    for (const BandShare& band : axis.bands) {
      json["bands"].push_back({{"character", name},
                               {"axis", axis.name},
                               {"band", name_or_null(band.name)},
                               {"share", band.share}});
    }
  }
  for (const ScriptShare& script : character.scripts) {
    json["scripts"].push_back(
        {{"character", name}, {"script", name_or_null(script.name)}, {"share", script.share}});
  }
}

void add_relationships(const RelationshipTable& table, Json& list) {
  for (std::size_t who = 0; who < table.who.size(); ++who) {
    for (std::size_t toward = 0; toward < table.toward.size(); ++toward) {
      if (std::isnan(table.means[who][toward])) continue;
      list.push_back({{"who", table.who[who]},
                      {"axis", table.axis},
                      {"target", table.toward[toward]},
                      {"mean", table.means[who][toward]}});
    }
  }
}

Json counts_json(const std::vector<Count>& counts, const char* name, const char* detail) {
  Json list = Json::array();
  for (const Count& count : counts) {
    Json item = {{name, count.name}, {"count", count.times}};
    if (detail != nullptr) item[detail] = name_or_null(count.detail);
    list.push_back(std::move(item));
  }
  return list;
}

Json failure_json(const Failure& failure) {
  return {{"seed", failure.seed},
          {"time", in_seconds(failure.time)},
          {"who", name_or_null(failure.who)},
          {"file", failure.location.file},
          {"line", failure.location.line},
          {"check", failure.check},
          {"found", failure.found}};
}

}  // namespace

std::string json_page(const Report& report) {
  Json json = {{"seeds", report.seeds}, {"length", in_seconds(report.length)}};
  for (const char* list : {"bands", "scripts", "relationships", "capacities", "failures"})
    json[list] = Json::array();
  for (const CharacterReport& character : report.characters) add_shares(character, json);
  for (const RelationshipTable& table : report.relationships)
    add_relationships(table, json["relationships"]);
  for (const CapacityPeak& one : report.capacities)
    json["capacities"].push_back({{"name", one.name}, {"peak", one.peak}, {"limit", one.limit}});
  for (const Failure& failure : report.failures) json["failures"].push_back(failure_json(failure));
  json["more_failures"] = report.failure_count - report.failures.size();
  json["failed_seeds"] = report.failed_seeds;
  for (const auto& [key, list] : unreached_lists) json["unreached"][key] = report.unreached.*list;
  json["failed_scripts"] = counts_json(report.failed_scripts, "script", "reason");
  json["cancelled_actions"] = counts_json(report.cancelled_actions, "action", nullptr);
  json["notices"] = counts_json(report.notices, "code", "message");
  drop_fractions(json);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mien::playtest::simulation
