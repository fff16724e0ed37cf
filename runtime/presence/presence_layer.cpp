#include "runtime/presence/storage.hpp"
#include "runtime/state/effects.hpp"

namespace mien::detail {
namespace {

void plan_presence(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  PresenceStorage stand_in{};
  PresenceStorage& storage = planner.place(stand_in);
  const blob::Presence& table = *presence_in(catalog);
  const std::uint64_t seats = seat_count(options);
  storage.weights = weight_count(catalog);
  planner.place(storage.angles, table.profiles()->size());
  planner.place(storage.resting, table.mood_weights()->size());
  planner.place(storage.records, seats);
  planner.place(storage.intents, seats * short_list_size);
  planner.place(storage.frozen, emote_count(catalog) > 0 ? seats : 0,
                storage.weights * sizeof(double));
  planner.place(storage.scratch, 2, storage.weights * sizeof(double));
}

RestingValue resting_value_of(const World& world, std::uint32_t index, CurvePoints points) {
  if (index == nothing) return {curve_at(points, 0)};
  const BlobOffsets& offsets = core(world).blob_offsets;
  const blob::Axis& axis = offsets.axes.in(world.catalog())[index];
  RestingValue rest{curve_at(points, axis.baseline()),
                    std::bit_cast<std::uint64_t>(axis.baseline())};
  bool stays = !core(world).runs(LayerId::thoughts) && axis.kind() != blob::AxisKind::need &&
               axis.min() <= axis.baseline() && axis.baseline() <= axis.max();
  for (const blob::Effect& effect : part(offsets.effects.in(world.catalog()), axis.effects())) {
    if (effect.baseline_shift() == 0) continue;
    // Only the first word of a character's traits is looked at.
    stays = stays && trait_of(effect) < 32;
    rest.traits |= 1U << trait_of(effect) % 32;
  }
  if (!stays) rest.x = UINT64_MAX;
  return rest;
}

void begin_presence(World& world) {
  const Catalog& catalog = world.catalog();
  const blob::Presence& table = *presence_in(catalog);
  PresenceStorage& storage = presence_storage(world);
  const auto mark = [&]<class T>(BlobVector<T>& vector, const flatbuffers::Vector<const T*>* own) {
    vector = std::bit_cast<BlobVector<T>>(place_of_vector(catalog, own));
  };
  mark(storage.profiles, table.profiles());
  mark(storage.points, table.points());
  mark(storage.mood_weights, table.mood_weights());
  mark(storage.emotes, table.emotes());
  mark(storage.emote_weights, table.emote_weights());
  mark(storage.object_looks, table.object_looks());
  ProfileAngles* angles = storage.angles.data();
  for (const blob::Profile& profile : storage.profiles.in(catalog)) {
    *angles++ = {heading_of(profile.view_cone()).cosine, heading_of(profile.engage()).cosine,
                 heading_of(profile.release()).cosine};
  }
  RestingValue* resting = storage.resting.data();
  for (const blob::MoodWeight& weight : storage.mood_weights.in(catalog)) {
    *resting++ = resting_value_of(world, weight.curve().axis(),
                                  part(storage.points.in(catalog), weight.curve().points()));
  }
}

void admit_to_presence(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return;
  const PresenceView presence(world, character, *requests);
  presence.record.seed = seed_of(world, character);
  Motion& motion = presence.record.motion;
  motion.frame_time = Time(-1);
  motion.facing = {.sine = 0, .cosine = 1};
  motion.glance = {0, 0, 1};
  motion.blinks.start(presence.stream(Stream::blink));
  motion.glances.start(presence.stream(Stream::glance));
}

void dismiss_from_presence(World& world, std::uint32_t character) {
  Requests* requests = requests_of(world, character);
  if (requests == nullptr) return;
  const PresenceView presence(world, character, *requests);
  PresenceRecord& record = presence.record;
  if (record.sight.target) core(world).names.release(world.catalog(), record.sight.target);
  for (const GameIntent& intent : presence.intents()) release_intent(world, intent);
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
  drop_all_looks(world, requests);
  requests = {.profile = requests.profile, .seat = requests.seat};
  admit_to_presence(world, character, {});
}

constinit const Layer presence_layer{
    .id = LayerId::presence,
    .feature = blob::Feature::presence,
    .plan = plan_presence,
    .begin = begin_presence,
    .admit = admit_to_presence,
    .dismiss = dismiss_from_presence,
};

}  // namespace mien::detail
