#include "runtime/presence/storage.hpp"
#include "runtime/world/chance.hpp"

namespace mien::detail {
namespace {

void plan_presence(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  PresenceStorage stand_in{};
  PresenceStorage& storage = planner.place(stand_in);
  storage.weights = presence_in(catalog)->weights()->size();
  planner.place(storage.records, seat_count(options));
  planner.place(storage.frozen, seat_count(options), storage.weights * sizeof(double));
  planner.place(storage.scratch, 2, storage.weights * sizeof(double));
}

void admit_to_presence(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return;
  const PresenceView presence(world, character, *requests);
  PresenceRecord& record = presence.record;
  record.aims = stream_of(world, character, Stream::glance_aim);
  record.cone = heading_of(presence.profile.view_cone()).cosine;
  record.engage = heading_of(presence.profile.engage()).cosine;
  record.release = heading_of(presence.profile.release()).cosine;
  Motion& motion = record.motion;
  motion.frame_time = Time(-1);
  motion.facing = heading_of(0);
  motion.glance = {0, 0, 1};
  motion.blinks.start(stream_of(world, character, Stream::blink));
  motion.glances.start(stream_of(world, character, Stream::glance));
}

void dismiss_from_presence(World& world, std::uint32_t character) {
  const Requests* requests = requests_of(world, character);
  if (requests == nullptr) return;
  PresenceRecord& record = presence_storage(world).records[requests->seat];
  if (record.sight.target) core(world).names.release(world.catalog(), record.sight.target);
  for (const GameIntent& intent : record.intents) release_intent(world, intent);
  record = {};
}

}  // namespace

void release_intent(World& world, const GameIntent& intent) {
  core(world).names.release(world.catalog(), intent.provider);
  if (intent.text) core(world).names.release(world.catalog(), intent.text);
}

void start_presence_afresh(World& world, std::uint32_t character) {
  Requests& requests = *requests_of(world, character);
  dismiss_from_presence(world, character);
  drop_looks(world, requests, [](const Look& /*look*/) { return true; });
  requests = {.profile = requests.profile, .seat = requests.seat};
  admit_to_presence(world, character, {});
}

constinit const Layer presence_layer{
    .id = LayerId::presence,
    .feature = blob::Feature::presence,
    .plan = plan_presence,
    .admit = admit_to_presence,
    .dismiss = dismiss_from_presence,
};

}  // namespace mien::detail
