#include "samples/game/logic/game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <mien/mien.hpp>

#include "samples/game/logic/level.hpp"

namespace village {
namespace {

/// In meters, and meters a real second.
constexpr double players_reach = 3.5;
constexpr double players_speed = 4.5;
/// A frame that was held up for longer makes no leap.
constexpr double longest_frame_seconds = 0.25;
constexpr double seconds_a_cue_shows = 2;
constexpr double seconds_a_line_shows = 3;
constexpr std::size_t journal_lines = 40;

mien::Time time_of(double seconds) {
  return std::chrono::round<mien::Time>(std::chrono::duration<double>(seconds));
}

mien::OwnedWorld open_village(const std::string& path, mien::Journal* journal) {
  auto opened = mien::OwnedWorld::open(path.c_str(), {.start = first_morning}, journal);
  if (!opened) throw std::runtime_error(path + ": " + message(opened.status()));
  return std::move(*opened);
}

}  // namespace

Game::Game(const std::string& blob_path, mien::Journal* journal)
    : owned_(open_village(blob_path, journal)), player_(players_start) {
  populate();
  update(0);
}

// Mien knows of no map. It is told where things are, for `distance`, objects and gaze. After a
// reload this brings in what the catalog lacked before.
void Game::populate() {
  for (const Landmark& landmark : landmarks) {
    check(set_position(owned_.world(), landmark.id, landmark.at), landmark.id);
  }
  for (const Prop& prop : props) {
    if (position_of(owned_.world(), prop.id)) continue;
    check(place_object(owned_.world(), prop.id, prop.object, prop.at), prop.id);
  }
  std::erase_if(villagers_,
                [&](const Villager& one) { return id_of(owned_.world(), one.who).empty(); });
  for (const Resident& resident : residents) {
    if (find_character(owned_.world(), resident.id)) continue;
    const auto who = spawn(owned_.world(), resident.id, resident.character);
    if (!check(who.status(), resident.id)) continue;
    villagers_.push_back({std::string(resident.id), *who, resident.at});
  }
}

void Game::update(double seconds, const mien::Point& heading) {
  seconds = std::min(seconds, longest_frame_seconds);
  follow_edits();

  // 1. Tell Mien what is so.
  const double stride = players_speed * seconds / std::max(std::hypot(heading.x, heading.z), 1.0);
  player_ = within_map({player_.x + heading.x * stride, 0, player_.z + heading.z * stride});
  check(set_position(owned_.world(), "player", player_), "moving");
  for (Villager& villager : villagers_) {
    check(carry_out_task(owned_.world(), villager, seconds), villager.id);
    for (const Villager& other : villagers_) make_room(villager, other, seconds);
    check(set_position(owned_.world(), villager.id, villager.at), villager.id);
  }
  hold_eye_contact();
  greet_player();

  // 2. Let it decide, on game time.
  const mien::Time step = time_of(seconds * owned_.catalog().clock_scale());
  check(owned_.pump(step, [&](const mien::Event& event) { hear(event); }), "passing time");

  // 3. Ask how everyone looks, on real time.
  frame_time_ += time_of(seconds);
  for (Villager& villager : villagers_) {
    check(show_face(owned_.world(), villager, frame_time_, seconds), villager.id);
    villager.cues_left -= seconds;
    if (villager.cues_left <= 0) villager.cues.clear();
    villager.line_left -= seconds;
    if (villager.line_left <= 0) villager.line.clear();
  }
}

void Game::follow_edits() {
  if (!owned_.file_changed()) return;
  // Character handles outlive a reload.
  const mien::Status status = owned_.reload_file([&](const mien::Event& event) { hear(event); });
  if (!check(status, "Still on the old catalog")) return;
  note("The catalog has changed.");
  populate();
}

void Game::hold_eye_contact() {
  const Villager* near = neighbor();
  const mien::Character listener = near != nullptr && near->face ? near->who : mien::Character();
  if (listener == listener_) return;
  // The one before may be nobody, or have lost its profile to an edit.
  (void)unlook(owned_.world(), std::exchange(listener_, listener), "player");
  if (listener == mien::Character()) return;
  check(look_at(owned_.world(), listener, "player", {.priority = 60}), near->id);
}

// Mien chooses the line, which comes back as an event.
void Game::greet_player() {
  const Villager* near = neighbor();
  const mien::Character who = near != nullptr ? near->who : mien::Character();
  if (std::exchange(greeter_, who) == who || near == nullptr || !near->line.empty()) return;
  // An edit may have removed the remark.
  const mien::Status status = say(owned_.world(), who, "greet").status();
  if (status != mien::Status::unknown_remark) check(status, near->id);
}

void Game::hear(const mien::Event& event) {
  const auto villager = std::find_if(villagers_.begin(), villagers_.end(),
                                     [&](const Villager& one) { return one.who == event.who; });
  if (villager == villagers_.end()) return;
  const mien::Catalog& catalog = world().catalog();
  const auto tell = [&](std::string_view words, std::string_view name) {
    note(villager->id + std::string(words) + std::string(name));
  };
  switch (event.type) {
    case mien::EventType::action_started:
      villager->task = task_for(event.action, event.time);
      break;
    case mien::EventType::action_cancelled:
      if (villager->task && villager->task->handle == event.action.handle) villager->task.reset();
      break;
    case mien::EventType::cue:
      villager->cues.append(villager->cues.empty() ? "" : ", ").append(event.cue.name);
      villager->cues_left = seconds_a_cue_shows;
      break;
    case mien::EventType::line:
      villager->line = event.line.text;
      villager->line_left = seconds_a_line_shows;
      break;
    case mien::EventType::script:
      if (event.script.kind == mien::ScriptChange::Kind::started)
        tell(" starts ", event.script.name);
      break;
    case mien::EventType::crossing:
      tell(" is now ", catalog.band(event.crossing.to).name);
      break;
    case mien::EventType::notice:
      tell(": a fault in ", event.notice.source);
      break;
    default:
      break;
  }
}

// The game only says what has happened. What it means is in samples/village.
void Game::tell_neighbor(std::string_view event, std::string_view deed) {
  const Villager* near = neighbor();
  if (near == nullptr) return note("Nobody is near enough.");
  const std::array arguments{mien::Argument{"source", "player"}};
  if (check(send_event(owned_.world(), near->who, event, arguments), event)) {
    note(std::string(deed) + near->id + '.');
  }
}

void Game::give_gift() {
  tell_neighbor("got_a_gift", "You give a gift to ");
}

void Game::startle() {
  tell_neighbor("startled", "You startle ");
}

void Game::pick_pocket() {
  tell_neighbor("robbed", "You pick the pocket of ");
}

void Game::toggle_rain() {
  if (!check(set_fact(owned_.world(), "raining", !is_raining()), "raining")) return;
  note(is_raining() ? "It starts to rain." : "The rain stops.");
}

bool Game::is_raining() const {
  const auto raining = fact_of(owned_.world(), "raining");
  return raining && raining->boolean;
}

const Villager* Game::neighbor() const {
  const Villager* nearest = nullptr;
  double reach = players_reach;
  for (const Villager& villager : villagers_) {
    const double distance = ground_distance(villager.at, player_);
    if (distance >= reach) continue;
    nearest = &villager;
    reach = distance;
  }
  return nearest;
}

mien::Time Game::clock() const {
  return first_morning + now(owned_.world());
}

std::string Game::prompt_of(const Villager& villager) const {
  // An empty buffer gives the size. A frame that must not allocate would keep one.
  std::string text(describe(owned_.world(), villager.who, {}).size, '\0');
  return std::string(describe(owned_.world(), villager.who, text).text);
}

void Game::note(std::string line) {
  // A fault may come up in every frame.
  if (!journal_.empty() && journal_.back() == line) return;
  journal_.push_back(std::move(line));
  if (journal_.size() > journal_lines) journal_.pop_front();
}

bool Game::check(mien::Status status, std::string_view doing) {
  if (status != mien::Status::ok) note(std::string(doing) + ": " + message(status));
  return status == mien::Status::ok;
}

}  // namespace village
