#include "game.hpp"

#include <cmath>
#include <ctime>
#include <stdexcept>
#include <utility>

namespace crowd {

using namespace std::chrono_literals;

void must_work(mien::Status status) {
  if (status != mien::Status::ok) throw std::runtime_error(mien::message(status));
}

double milliseconds_of(const std::function<void()>& work) {
  timespec before{};
  timespec after{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &before);
  work();
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &after);
  return 1e3 * static_cast<double>(after.tv_sec - before.tv_sec) +
         1e-6 * static_cast<double>(after.tv_nsec - before.tv_nsec);
}

Game::Game(const mien::Catalog& catalog, const mien::WorldOptions& limits, Habits habits)
    : habits_(habits),
      memory_(must_have(mien::World::bytes_needed(catalog, limits))),
      world_(create(catalog, limits)),
      weights_(mien::weight_count(catalog)) {}

mien::World Game::create(const mien::Catalog& catalog, const mien::WorldOptions& limits) {
#ifndef MIEN_FIRST_RELEASE
  if (habits_.records) {
    journal_memory_.resize(memory_.size() + catalog.bytes().size());
    journal_ = must_have(mien::Journal::create(journal_memory_));
    return must_have(journal_->create_world(catalog, limits, memory_));
  }
#endif
  return must_have(mien::World::create(catalog, limits, memory_));
}

void Game::add_person(const std::string& id, const std::string& kind, const mien::Point& at,
                      const mien::SpawnOptions& options) {
  const mien::Character who = must_have(spawn(world_, id, kind, options));
  people_.push_back({id, who, at});
  must_work(set_position(world_, id, at));
  if (faces_.size() < 200 && profile_of(world_, who)) faces_.push_back(who);
}

void Game::begin() {
  Frame untimed;
  pump(untimed, 0);
  start_actions();
}

void Game::tell_everyone(std::string_view event, const mien::Argument& argument) {
#ifndef MIEN_FIRST_RELEASE
  if (habits_.calls_for_many)
    return must_work(send_event_around(world_, {}, 1e6, event, {&argument, 1}).status());
#endif
  for (const Person& person : people_)
    must_work(send_event(world_, person.who, event, {&argument, 1}));
}

Frame Game::play_frame(const std::function<void()>& report) {
  move_walkers();
  owed_ += 1s;
  Frame frame;
  frame.inputs = milliseconds_of([&] {
    report_walkers();
    report_ends();
    report();
  });
  frame.advance = milliseconds_of([&] { pump(frame, habits_.budget); });
  frame.present = milliseconds_of([&] {
    for (const mien::Character who : faces_)
      must_work(present(world_, who, real_time_ / 60, weights_).status());
  });
  real_time_ += 1s;
  finished_.clear();
  start_actions();
  return frame;
}

void Game::move_walkers() {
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
#ifndef MIEN_FIRST_RELEASE
    if (habits_.calls_for_many) moves_.push_back({person.who, person.at});
#endif
  }
  for (; !endings_.empty() && endings_.top().at <= now(world_); endings_.pop())
    finished_.push_back(endings_.top().handle);
}

void Game::report_walkers() {
#ifndef MIEN_FIRST_RELEASE
  if (habits_.calls_for_many) {
    must_work(set_positions(world_, moves_));
    return moves_.clear();
  }
#endif
  for (const std::uint32_t each : walkers_)
    must_work(set_position(world_, people_[each].id, people_[each].at));
}

void Game::report_ends() {
#ifndef MIEN_FIRST_RELEASE
  if (habits_.calls_for_many) {
    finish_actions(world_, finished_);
    return;
  }
#endif
  for (const mien::ActionHandle handle : finished_) (void)finish_action(world_, handle);
}

void Game::pump(Frame& frame, [[maybe_unused]] std::uint32_t budget) {
  mien::Progress progress;
  do {
#ifdef MIEN_FIRST_RELEASE
    progress = advance(world_, owed_);
#else
    const auto left = static_cast<std::uint32_t>(budget != 0 ? budget - frame.work : 0);
    progress = advance(world_, owed_, {.budget = left});
    frame.work += progress.work;
    if (progress.status == mien::Status::budget_spent) progress.status = mien::Status::ok;
    if (journal_) (void)journal_->drain();
    if (journal_) must_work(journal_->status());
#endif
    owed_ = progress.remaining;
    for (const mien::Event& event : drain_events(world_)) {
      ++frame.events;
      note(event);
    }
  } while (progress.status == mien::Status::events_full);
  must_work(progress.status);
}

void Game::note(const mien::Event& event) {
  if (event.type == mien::EventType::notice)
    throw std::runtime_error("a notice from " + std::string(event.notice.source));
  if (event.type == mien::EventType::action_cancelled) changes_.push_back({event.action.handle});
  if (event.type != mien::EventType::action_started) return;
  Change change{event.action.handle, event.action.id == mien::go_to, {}, event.action.takes};
  const mien::Value point = change.is_walk ? event.action.arguments["point"] : mien::Value();
  if (point.kind == mien::Value::Kind::point) change.destination = point.point;
  changes_.push_back(change);
}

void Game::start_actions() {
  for (const Change& change : changes_) {
    Person& person = people_[change.handle.who.index];
    person.walk.reset();
    if (change.is_walk) {
      person.walk = change.handle;
      person.destination = change.destination.value_or(person.at);
      if (!std::exchange(person.is_listed, true)) walkers_.push_back(person.who.index);
    } else if (change.takes) {
      endings_.push({now(world_) + *change.takes, change.handle});
    }
  }
  changes_.clear();
}

}  // namespace crowd
