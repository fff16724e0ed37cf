#include "runtime/situation/requests.hpp"

#include <cmath>
#include <utility>

#include "runtime/catalog/finite.hpp"
#include "runtime/situation/request_slots.hpp"
#include "runtime/situation/situation.hpp"

namespace mien::detail {
namespace {

void plan_requests(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  RequestStorage stand_in{};
  RequestStorage& storage = planner.place(stand_in);
  planner.place(storage.seats, options.characters);
  storage.requests.plan(planner, seat_count(options));
  const std::uint64_t slots = std::uint64_t{seat_count(options)} * short_list_size;
  planner.place(storage.looks, slots);
  planner.place(storage.emotes, presence_in(catalog)->emotes()->size() > 0 ? slots : 0);
}

void admit_to_requests(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  const std::uint32_t profile =
      profile_of_model(world.catalog(), core(world).characters[character].model);
  if (profile == nothing) return;
  RequestStorage& storage = request_storage(world);
  const Link seat = storage.requests.take();
  storage.seats[character] = seat;
  storage.requests[seat].profile = profile;
  storage.requests[seat].seat = seat.index();
  ++core(world).profiles;
}

void dismiss_from_requests(World& world, std::uint32_t character) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return;
  drop_all_looks(world, *requests);
  *requests = {};
  RequestStorage& storage = request_storage(world);
  storage.requests.give_back(std::exchange(storage.seats[character], Link()));
  --core(world).profiles;
}

Status check_look_target(const Value& at) {
  if (at.kind == Value::Kind::point) return check_point(at.point);
  return at.kind == Value::Kind::text && !at.text.empty() ? Status::ok : Status::bad_target;
}

/// `name` is that of the text in `at`, if the world has it.
bool is_at(const Look& look, const Value& at, Link name) {
  if (at.kind == Value::Kind::point) return !look.has_target && look.place == at.point;
  return name && look.target() == name;
}

Link name_in(const World& world, const Value& at) {
  return at.kind == Value::Kind::text ? core(world).names.find(world.catalog(), at.text) : Link();
}

/// A look with a length can be pushed out. It expires only in a frame, so the slots of a character
/// that nobody sees would otherwise stay full.
Look* weakest_passing_look(ShortList<Look> looks, const LookRequest& newcomer) {
  const auto is_weaker = [](const auto& one, const auto& other) {
    return one.overrides != other.overrides ? other.overrides : one.priority < other.priority;
  };
  Look* weakest = nullptr;
  for (Look& look : looks) {
    if (look.end == never || is_weaker(newcomer, look)) continue;
    if (weakest == nullptr || is_weaker(look, *weakest)) weakest = &look;
  }
  return weakest;
}

/// The look that a new one takes the place of, if any.
Look* look_to_replace(ShortList<Look> looks, const LookRequest& look, Link name) {
  for (Look& old : looks) {
    const bool alike =
        old.overrides == look.overrides && (old.end != never) == look.length.has_value();
    if (alike && is_at(old, look.at, name)) return &old;
  }
  return looks.full() ? weakest_passing_look(looks, look) : nullptr;
}

}  // namespace

void drop_look(World& world, Requests& requests, Look* look) {
  if (look->has_target) core(world).names.release(world.catalog(), look->target());
  request_storage(world).looks_of(requests).erase(look);
}

void drop_all_looks(World& world, Requests& requests) {
  drop_looks(world, requests, [](const Look& /*look*/) { return true; });
}

Status check_point(const Point& point) {
  for (const double coordinate : {point.x, point.y, point.z}) {
    if (!is_finite(coordinate)) return Status::not_finite;
    if (std::abs(coordinate) > 1e15) return Status::bad_value;
  }
  return Status::ok;
}

Status request_emote(World& world, std::uint32_t character, std::uint32_t emote) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return Status::ok;
  const auto emotes = all(presence_in(world.catalog())->emotes());
  if (emote >= emotes.size()) return Status::unknown_emote;

  const blob::Emote& asked = emotes[emote];
  const auto playing = request_storage(world).emotes_of(*requests);
  const bool outranked =
      !playing.empty() && asked.priority() < emotes[playing.back().emote].priority();
  if (asked.attack() + asked.sustain() + asked.decay() == 0) return Status::ok;
  if (outranked) {
    requests->outranked_at = core(world).now;
    requests->outranked = emote;
    return Status::ok;
  }
  if (playing.full()) playing.erase(playing.begin() + max_shown_emotes);
  playing.push({requests->clock, emote, ++requests->stamp, core(world).now});
  return Status::ok;
}

Status request_look(World& world, std::uint32_t character, const LookRequest& look) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return Status::ok;
  if (const Status status = check_look_target(look.at); status != Status::ok) return status;
  if (!is_finite(look.priority)) return Status::not_finite;
  if (look.length && *look.length < Time::zero()) return Status::bad_time;
  const auto looks = request_storage(world).looks_of(*requests);
  Look* const replaced = look_to_replace(looks, look, name_in(world, look.at));
  if (replaced == nullptr && looks.full()) return Status::looks_full;

  Look slot{
      .place = look.at.point, .priority = look.priority, .end = never, .asked = core(world).now};
  if (look.at.kind == Value::Kind::text) {
    Names& names = core(world).names;
    const Status room = names.can_hold(world.catalog(), look.at.text);
    if (room != Status::ok) return room;
    const Link target = names.hold(world.catalog(), look.at.text);
    slot.place = {static_cast<double>(target.index())};
    slot.has_target = true;
    slot.was_placed = situation(world).position(target).has_value();
  }
  if (look.length) slot.end = requests->clock + std::min(*look.length, Time(max_frame_time));
  slot.stamp = ++requests->stamp;
  slot.overrides = look.overrides;
  if (replaced != nullptr) drop_look(world, *requests, replaced);
  looks.push(slot);
  return Status::ok;
}

Status request_unlook(World& world, std::uint32_t character, const Value& at) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return Status::ok;
  if (const Status status = check_look_target(at); status != Status::ok) return status;
  const Link name = name_in(world, at);
  drop_looks(world, *requests, [&](const Look& look) { return is_at(look, at, name); });
  return Status::ok;
}

constinit const Layer requests_layer{
    .id = LayerId::requests,
    .feature = blob::Feature::presence,
    .plan = plan_requests,
    .admit = admit_to_requests,
    .dismiss = dismiss_from_requests,
};

}  // namespace mien::detail
