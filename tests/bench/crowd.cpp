#include "tests/bench/crowd.hpp"

#include <cmath>
#include <ctime>
#include <stdexcept>

#include "compiler/text/files.hpp"

namespace mien::bench {
namespace {

using namespace std::chrono_literals;

constexpr Time dawn = 5h + 55min;
constexpr std::size_t faces_in_view = 200;

void must_work(Status status) {
  if (status != Status::ok) throw std::logic_error(message(status));
}

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

std::vector<std::byte> first_village() {
  const std::string file =
      compiler::read_file(MIEN_SOURCE_DIR "/tests/fixtures/week/village.mien", INT32_MAX);
  const auto bytes = std::as_bytes(std::span(file));
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Crowd::Crowd(std::uint32_t characters, Journal* journal)
    : game_(first_village(),
            {.characters = characters,
             .pairs = characters,
             .names = 256 + characters / 10,
             .objects = characters / 10 + 1,
             .messages = characters + 256,
             .start = dawn},
            journal),
      weights_(weight_count(game_.catalog)) {
  World& world = game_.world;
  for (const char* place : {"player", "home", "field", "well", "inn", "bank", "gate", "jail"})
    must_work(set_position(world, place, anywhere()));
  constexpr std::array objects{"bench", "stump", "cart", "saucer"};
  for (std::uint32_t at = 0; at < characters / 10; ++at)
    must_work(place_object(world, "object_" + std::to_string(at), objects[at % 4], anywhere()));
  constexpr std::array kinds{"mara", "farmer", "guard", "constable", "tinker", "companion", "cat"};
  for (std::uint32_t at = 0; at < characters; ++at) {
    const std::string kind = kinds[at % kinds.size()];
    const std::string id = kind + "_" + std::to_string(at);
    const Person& person = people_.emplace_back(Person{id, game_.add(id, kind), anywhere()});
    must_work(set_position(world, id, person.at));
    if (faces_.size() < faces_in_view && profile_of(world, person.who))
      faces_.push_back(person.who);
  }
  pump(Time::zero());
  start_actions();
}

double Crowd::play_frame(const std::function<void()>& after_frame) {
  const Time time = now(game_.world);
  move_walkers(time);
  const double before = thread_seconds();
  report(time);
  pump(1s);
  for (const Character who : faces_)
    must_work(present(game_.world, who, time / 60, weights_).status());
  after_frame();
  const double taken = thread_seconds() - before;
  start_actions();
  return taken;
}

Point Crowd::anywhere() {
  std::uniform_real_distribution<double> across(-200, 200);
  return {across(chance_), 0, across(chance_)};
}

void Crowd::move_walkers(Time time) {
  std::erase_if(walkers_, [&](std::uint32_t each) {
    people_[each].is_listed = people_[each].walk.has_value();
    return !people_[each].is_listed;
  });
  for (const std::uint32_t each : walkers_) {
    Person& person = people_[each];
    const double x = person.destination.x - person.at.x;
    const double z = person.destination.z - person.at.z;
    if (const double left = std::hypot(x, z); left > 1) {
      person.at = {person.at.x + x / left, 0, person.at.z + z / left};
    } else {
      person.at = person.destination;
      finished_.push_back(*std::exchange(person.walk, std::nullopt));
    }
  }
  for (; !endings_.empty() && endings_.top().at <= time; endings_.pop())
    finished_.push_back(endings_.top().handle);
}

void Crowd::report(Time time) {
  World& world = game_.world;
  const double angle = std::chrono::duration<double>(time).count() / 1000;
  must_work(set_position(world, "player", {100 * std::cos(angle), 0, 100 * std::sin(angle)}));
  for (const std::uint32_t each : walkers_)
    must_work(set_position(world, people_[each].id, people_[each].at));
  for (const ActionHandle handle : finished_) (void)finish_action(world, handle);
  finished_.clear();

  const Time clock = dawn + time;
  if (clock == 6h + 20min || clock == 6h + 25min)
    must_work(set_fact(world, "raining", clock == 6h + 20min));
  if (clock != 6h + 35min) return;
  const std::array<Argument, 1> hooligan{{{"hooligan", "player"}}};
  for (const Person& person : people_) must_work(send_event(world, person.who, "brawl", hooligan));
}

void Crowd::pump(Time step) {
  Progress progress{.remaining = step};
  do {
    progress = advance(game_.world, progress.remaining);
    for (const Event& event : drain_events(game_.world)) {
      if (event.type == EventType::action_cancelled) changes_.push_back({event.action.handle});
      if (event.type != EventType::action_started) continue;
      Change& change = changes_.emplace_back(
          Change{event.action.handle, event.action.id == go_to, {}, event.action.takes});
      const Value point = change.is_walk ? event.action.arguments["point"] : Value();
      if (point.kind == Value::Kind::point) change.destination = point.point;
    }
  } while (progress.status == Status::events_full);
  must_work(progress.status);
}

void Crowd::start_actions() {
  for (const Change& change : changes_) {
    Person& person = people_[change.handle.who.index];
    person.walk.reset();
    if (change.is_walk) {
      person.walk = change.handle;
      person.destination = change.destination.value_or(person.at);
      if (!std::exchange(person.is_listed, true)) walkers_.push_back(person.who.index);
    } else if (change.takes) {
      endings_.push({now(game_.world) + *change.takes, change.handle});
    }
  }
  changes_.clear();
}

}  // namespace mien::bench
