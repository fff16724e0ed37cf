// Plays a crowd as a game does, and prints what it cost as one JSON object. compare.py runs it.
//
//   crowd village|colony BLOB CHARACTERS [together] [fitted] [journal] [budget=N]

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <random>
#include <span>

#include <mien/mapped_file.hpp>

#include "game.hpp"

namespace crowd {
namespace {

using namespace std::chrono_literals;
using mien::Time;

struct Workload {
  mien::WorldOptions limits;
  Time length;
  /// Fills the world, and gives what the game reports at each time of day.
  std::function<void(Time)> (*found)(Game&, std::uint32_t characters);
};

/// The player walks in a circle, it rains, and everybody hears a brawl.
std::function<void(Time)> found_village(Game& game, std::uint32_t characters) {
  mien::World& world = game.world();
  std::mt19937_64 chance(1);
  std::uniform_real_distribution<double> across(-200, 200);
  const auto anywhere = [&] { return mien::Point{across(chance), 0, across(chance)}; };
  for (const char* place : {"player", "home", "field", "well", "inn", "bank", "gate", "jail"})
    must_work(set_position(world, place, anywhere()));
  constexpr std::array objects{"bench", "stump", "cart", "saucer"};
  for (std::uint32_t at = 0; at < characters / 10; ++at)
    must_work(place_object(world, "object_" + std::to_string(at), objects[at % 4], anywhere()));
  constexpr std::array kinds{"mara", "farmer", "guard", "constable", "tinker", "companion", "cat"};
  for (std::uint32_t at = 0; at < characters; ++at) {
    const std::string kind = kinds[at % kinds.size()];
    game.add_person(kind + "_" + std::to_string(at), kind, anywhere());
  }
  return [&game, &world](Time clock) {
    const double angle = std::chrono::duration<double>(clock - 5h - 55min).count() / 1000;
    must_work(set_position(world, "player", {100 * std::cos(angle), 0, 100 * std::sin(angle)}));
    if (clock == 6h + 20min || clock == 6h + 25min)
      must_work(set_fact(world, "raining", clock == 6h + 20min));
    if (clock == 6h + 35min) game.tell_everyone("brawl", {"hooligan", "player"});
  };
}

#ifndef MIEN_FIRST_RELEASE
/// Hamlets of twelve, 40 meters apart, who work, meet and eat. It rains for an hour.
std::function<void(Time)> found_colony(Game& game, std::uint32_t characters) {
  mien::World& world = game.world();
  constexpr std::array<std::string_view, 5> traits{"touchy", "abrasive", "kind", "gloomy",
                                                   "sanguine"};
  constexpr std::array objects{"table", "workbench", "garden", "horseshoes"};
  for (std::uint32_t number = 0; number < characters; ++number) {
    const std::uint32_t hamlet = number / 12;
    const std::uint32_t row = hamlet / 30;
    const mien::Point at{hamlet % 30 * 40.0 + number % 12 * 3, 0, row * 40.0};
    const std::string id = "c" + std::to_string(number);
    game.add_person(id, "colonist", at, {.traits = std::span(traits).subspan(number % 5, 1)});
    must_work(place_object(world, "bed " + id, "bed", at, id));
    must_work(place_object(world, "by " + id, objects[number % 4], {at.x, 0, at.z + 10}));
  }
  return [&world](Time clock) {
    if (clock == 9h || clock == 10h) must_work(set_fact(world, "raining", clock == 9h));
  };
}
#endif

Workload workload_for([[maybe_unused]] std::string_view name, std::uint32_t characters) {
  constexpr Time dawn = 5h + 55min;
#ifndef MIEN_FIRST_RELEASE
  if (name == "colony") return {{.characters = characters, .start = dawn}, 10h, found_colony};
#endif
  return {{.characters = characters,
           .pairs = characters,
           .names = 256 + characters / 10,
           .objects = characters / 10 + 1,
           .messages = characters + 256,
           .start = dawn},
          50min,
          found_village};
}

/// Lowers the two limits that depend on the kinds in a cast to what this one takes.
void fit_to_cast([[maybe_unused]] Workload& workload,
                 [[maybe_unused]] const mien::Catalog& catalog) {
#ifndef MIEN_FIRST_RELEASE
  Game trial(catalog, workload.limits, {});
  workload.found(trial, workload.limits.characters);
  std::array<mien::Capacity, 16> capacities;
  list_capacities(trial.world(), capacities);
  for (const mien::Capacity& each : capacities) {
    if (each.name == "profiles") workload.limits.profiles = each.peak;
    if (each.name == "behavior_bytes") workload.limits.behavior_bytes = each.peak;
  }
#endif
}

void print_frames(std::span<const Frame> frames) {
  const auto print_mean = [&](const char* name, auto part) {
    double sum = 0;
    for (const Frame& frame : frames) sum += static_cast<double>(std::invoke(part, frame));
    std::printf(R"("%s": %g, )", name, sum / static_cast<double>(frames.size()));
  };
  print_mean("inputs", &Frame::inputs);
  print_mean("advance", &Frame::advance);
  print_mean("present", &Frame::present);
  print_mean("events", &Frame::events);
  print_mean("work", &Frame::work);
  std::printf(R"("frames": [)");
  for (const Frame& frame : frames)
    std::printf("%s%g", &frame == frames.data() ? "" : ",", frame.total());
  std::printf("], ");
}

void print_saving(const mien::World& world, const mien::WorldOptions& limits) {
  std::vector<char> buffer(export_world(world, {}).size);
  std::string_view text;
  const double saving = milliseconds_of([&] { text = export_world(world, buffer).text; });
  Game fresh(world.catalog(), limits, {});
  const double loading = milliseconds_of([&] { must_work(import_world(fresh.world(), text)); });
  std::printf(R"("export": %g, "import": %g, "hash": %zu)", saving, loading,
              std::hash<std::string_view>()(text));
}

void run(std::span<const std::string> arguments) {
  Habits habits;
  for (const std::string& each : arguments.subspan(3)) {
    habits.calls_for_many = habits.calls_for_many || each == "together";
    habits.records = habits.records || each == "journal";
    if (each.starts_with("budget="))
      habits.budget = static_cast<std::uint32_t>(std::stoul(each.substr(each.find('=') + 1)));
  }
  const auto characters = static_cast<std::uint32_t>(std::stoul(arguments[2]));
  Workload workload = workload_for(arguments[0], characters);
  const auto file = mien::MappedFile::open(arguments[1].c_str());
  must_work(file.status());
  const mien::Catalog catalog = must_have(mien::Catalog::open(file->bytes()));
  if (std::ranges::count(arguments, "fitted") > 0) fit_to_cast(workload, catalog);
  Game game(catalog, workload.limits, habits);
  const auto report = workload.found(game, characters);
  game.begin();

  std::vector<Frame> frames;
  Time most_owed{};
  for (Time time{}; time < workload.length; time += 1s) {
    frames.push_back(game.play_frame([&] { report(workload.limits.start + time); }));
    most_owed = std::max(most_owed, game.owed());
  }
  std::printf(R"({"bytes": %zu, "frames behind": %d, )", game.bytes() / characters,
              static_cast<int>(most_owed / 1s));
  print_frames(frames);
  print_saving(game.world(), workload.limits);
  std::puts("}");
}

}  // namespace
}  // namespace crowd

int main(int count, char** arguments) {
  try {
    if (count < 4) throw std::runtime_error("it takes a workload, a blob and a number");
    crowd::run(std::vector<std::string>(arguments + 1, arguments + count));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "crowd: %s\n", error.what());
    return 1;
  }
}
