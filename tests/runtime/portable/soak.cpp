// Villagers live for days among spawning, removal, saves and reloads. When they have all left, the
// world must have as much room of each kind as a new one. Usage: mien_soak BLOB VILLAGERS DAYS

#include <cinttypes>
#include <functional>
#include <map>
#include <numeric>

#include "mien/mapped_file.hpp"
#include "tests/runtime/portable/check.hpp"
#include "tests/runtime/portable/village.hpp"

using namespace mien;
using namespace mien::portable;
using namespace std::chrono_literals;

namespace {

/// How many of each kind of thing a world takes, by the status with which it refuses the next.
using Room = std::map<Status, std::size_t>;

std::string probe(std::size_t number) {
  return "probe " + std::to_string(number);
}

Status with_unknown_value(World& world, Character who) {
  return import_character(world, who,
                          R"({"schemaVersion":1,"values":{"luck of the miller's son":7}})");
}

void discard_events(World& world) {
  while (next_event(world)) {
  }
}

/// Fills the empty world with one kind of thing after another, and leaves it as it was.
Room room_in(World& world) {
  std::vector<std::byte> empty(snapshot_size(world));
  std::vector<std::byte> peopled(empty.size());
  OK(take_snapshot(world, empty));
  Room room;
  std::vector<Character> probes;
  while (const auto who = spawn(world, probe(probes.size()), "mara")) probes.push_back(*who);
  room[Status::characters_full] = probes.size();
  OK(take_snapshot(world, peopled));

  const auto fill = [&](Status full, const std::function<Status(Character, std::size_t)>& add) {
    Status status = Status::ok;
    std::size_t& count = room[full];
    while ((status = add(probes[count % probes.size()], count)) == Status::ok) {
      ++count;
      if (full != Status::events_full) discard_events(world);
    }
    CHECK(status == full);
    OK(restore_snapshot(world, peopled));
  };
  const auto lap = [&](std::size_t count) { return count / probes.size(); };
  fill(Status::names_full, [&](Character, std::size_t count) {
    return set_position(world, "spot " + std::to_string(count), {});
  });
  fill(Status::pairs_full, [&](Character who, std::size_t count) {
    return set(world, who, "trust", 1, {.toward = probe(lap(count))});
  });
  fill(Status::rates_full, [&](Character who, std::size_t count) {
    return set_rate(world, who, lap(count) == 0 ? "hunger" : "sleepiness", 1);
  });
  fill(Status::events_full, [&](Character who, std::size_t count) {
    return set(world, who, "hunger", lap(count) % 2 == 0 ? 100 : 0);
  });
  fill(Status::objects_full, [&](Character, std::size_t count) {
    return place_object(world, furniture_id(count), "bench", {});
  });
  fill(Status::messages_full,
       [&](Character who, std::size_t) { return send_event(world, who, "greeted"); });
  fill(Status::kept_full,
       [&](Character who, std::size_t) { return with_unknown_value(world, who); });
  OK(restore_snapshot(world, empty));
  return room;
}

/// Each hour, about one villager in a hundred is replaced, and as many objects and saves.
void churn(Village& village) {
  Dice& dice = village.ledger.dice;
  const std::size_t count = village.ledger.villagers.size();
  for (std::size_t turn = 0; turn <= count / 100; ++turn) {
    replace_villager(village, dice.below(count));
    const std::size_t thing = dice.below(count);
    OK(remove_object(village.world, furniture_id(thing)));
    place_furniture(village, thing);
    OK(with_unknown_value(village.world, village.ledger.villagers[dice.below(count / 4)]));
    take_events(village);
    watch(village, village.ledger.villagers[dice.below(count)]);
  }
}

void live_a_day(Village& village) {
  for (int hour = 0; hour < 24; ++hour) {
    churn(village);
    stir(village);
    play(village, 1h);
    if (hour == 7) save_and_load(village);
  }
}

}  // namespace

int main(int argc, char** argv) {
  CHECK(argc == 4);
  const auto villagers = static_cast<std::uint32_t>(std::stoul(argv[2]));
  const int days = std::stoi(argv[3]);
  CHECK(villagers >= cast.size());
  const MappedFile blob = TAKE(MappedFile::open(argv[1]));
  const Catalog catalog = TAKE(Catalog::open(blob.bytes()));

  Village village(catalog, villagers, 1);
  const Room at_first = room_in(village.world);
  settle(village);
  for (int day = 1; day <= days; ++day) {
    live_a_day(village);
    // A reload builds the world anew, which would hide a leak, so each is preceded by a count.
    if (day % std::max(days / 3, 2) != 0 && day != days) continue;
    const Ledger ledger = village.ledger;
    std::vector<std::byte> lived(snapshot_size(village.world));
    OK(take_snapshot(village.world, lived));
    abandon(village);
    for (const auto& [full, count] : room_in(village.world)) {
      std::printf("day %d: %s after %zu of %zu\n", day, name(full), count, at_first.at(full));
      CHECK(count == at_first.at(full) && count > 0);
    }
    OK(restore_snapshot(village.world, lived));
    village.ledger = ledger;
    reload_on(village, catalog);
  }
  const auto& events = village.ledger.events;
  std::printf("%" PRIu64 " villagers came, and %" PRIu64 " events were taken\n",
              village.ledger.arrivals,
              std::accumulate(events.begin(), events.end(), std::uint64_t{0}));
}
