#include "playtest/journal/until.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

/// All who are spawned or loaded, and whether the game ever reloads.
std::pair<std::vector<std::string>, bool> survey_journal(std::string_view journal) {
  std::set<std::string> ids;
  bool reloads = false;
  try {
    for (JournalPlace place; const auto read = read_entry(journal, place);) {
      if (const auto* made = std::get_if<entry::NewWorld>(&*read)) reloads = made->is_reload;
      const Call* call = std::get_if<Call>(&*read);
      if (const auto* spawn = std::get_if<call::Spawn>(call)) ids.insert(spawn->member.id);
      const auto* load = std::get_if<call::Load>(call);
      if (load == nullptr || !load->who.empty()) continue;
      const auto save = nlohmann::json::parse(load->save, nullptr, false);
      if (!save.contains("characters")) continue;
      for (const auto& each : save["characters"].items()) ids.insert(each.key());
    }
  } catch (const JournalFault&) {
    // The replay tells of it, if it gets that far.
  }
  return {{ids.begin(), ids.end()}, reloads};
}

/// How far a frame may be played before the watch must be looked at again.
Time next_look(const Replay& replay, const Watch* watch) {
  if (watch == nullptr) return Time::max();
  const World& world = replay.stage()->world();
  const Time change = watch->next_change(world, detail::next_due(world));
  return detail::after(replay.played(), std::max(change - now(world), Time(1)));
}

}  // namespace

Sought play_until(Replay& replay, std::string_view journal, std::string_view condition) {
  const auto [ids, reloads] = survey_journal(journal);
  Sought sought;
  Watcher watcher;
  WatchText read;
  std::shared_ptr<const CompiledCatalog> catalog;
  for (bool goes_on = true; goes_on && sought.sightings.empty();) {
    // The calls between two frames are all of one moment.
    while (goes_on && !replay.is_in_frame()) goes_on = replay.step();
    if (replay.stage() == nullptr) break;
    if (catalog != replay.stage()->shared_catalog()) {
      read = read_watch(condition, replay.stage()->shared_catalog(), ids);
      if (read.watch) sought.fault.reset();
      if (!read.watch && !catalog) sought.fault = read;
      if (sought.fault && !reloads) break;
      catalog = replay.stage()->shared_catalog();
      watcher.watch(read.watch ? std::vector{read.watch} : std::vector<decltype(read.watch)>());
    }
    World& world = replay.stage()->world();
    sought.sightings = watcher.during(world, [] {});
    if (!sought.sightings.empty() || !goes_on) break;
    sought.sightings =
        watcher.during(world, [&] { goes_on = replay.step(next_look(replay, read.watch.get())); });
  }
  if (replay.stage() != nullptr) watcher.layers.detach(replay.stage()->world());
  return sought;
}

}  // namespace mien::playtest
