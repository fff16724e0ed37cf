#include "runtime/words/departed.hpp"

#include <algorithm>
#include <utility>

#include "runtime/save_format/kept.hpp"

namespace mien::detail {
namespace {

bool has_feelings_for_others(const Catalog& catalog) {
  return has_feature(catalog, blob::Feature::thoughts) ||
         std::ranges::count(all(content(catalog).state()->axes()), blob::AxisKind::relationship,
                            &blob::Axis::kind) > 0;
}

void plan_departed(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  DepartedStorage stand_in{};
  DepartedStorage& storage = planner.place(stand_in);
  storage.has_room = has_feelings_for_others(catalog);
  if (!storage.has_room) return;
  const std::uint64_t names = name_capacity(catalog, options);
  planner.place(storage.records, names);
  planner.place(storage.subjects, names, options.name_length);
  storage.forms.plan(planner, names,
                     has_feature(catalog, blob::Feature::words) ? options.kept_bytes : 0);
}

char* subject_room(const World& world, Link id) {
  return &departed_storage(world)
              ->subjects[std::size_t{id.index()} * core(world).options.name_length];
}

void unlist_departed(World& world, DepartedStorage& storage, Link id) {
  const DepartedRecord record = std::exchange(storage.records[id.index()], {});
  if (record.listing == DepartedRecord::unlisted) return;
  if (record.listing == DepartedRecord::awaits_holder)
    core(world).names.release(world.catalog(), id);
  (record.earlier ? storage.records[record.earlier.index()].later : storage.first) = record.later;
  (record.later ? storage.records[record.later.index()].earlier : storage.last) = record.earlier;
  storage.forms.drop(id.index());
}

/// Those whose names have gone give their room back only when it is needed.
bool find_room_for_forms(World& world, DepartedStorage& storage, std::string_view forms) {
  const std::uint64_t needed = TextArena::footprint(forms.size());
  if (needed > storage.forms.capacity()) return false;
  for (Link id = storage.first; id && needed > storage.forms.room();) {
    const Link each = std::exchange(id, storage.records[id.index()].later);
    if (!core(world).names.has_departed(each)) unlist_departed(world, storage, each);
  }
  return needed <= storage.forms.room();
}

/// Whether texts would name it otherwise by its id alone.
bool has_own_naming(const World& world, const Identity& identity) {
  if (identity.subject || identity.own_gender) return true;
  if (!identity.model) return false;
  const BlobOffsets& offsets = core(world).blob_offsets;
  const std::size_t languages = offsets.phrasings.count;
  const auto subjects = offsets.character_subjects.in(world.catalog())
                            .subspan(identity.model.index() * languages, languages);
  return identity.gender != Gender::other ||
         std::ranges::any_of(subjects, [](const auto& each) { return each.pieces().count() > 0; });
}

void admit_to_departed(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  core(world).names.set_departed(core(world).characters[character].id, false);
}

void dismiss_to_departed(World& world, std::uint32_t character) {
  const Core& state = core(world);
  const Identity& identity = state.characters[character];
  if (departed_storage(world) == nullptr || !has_own_naming(world, identity)) return;
  Naming naming{identity.model};
  if (identity.own_gender) naming.gender = identity.gender;
  if (identity.subject) naming.subject = state.names.text(world.catalog(), identity.subject);
  naming.forms = kept_spawning(state, character)[forms_key].text();
  note_departure(world, identity.id, naming);
}

}  // namespace

Naming naming_of_departed(const World& world, Link id) {
  const DepartedStorage& storage = *departed_storage(world);
  const DepartedRecord& record = storage.records[id.index()];
  Naming naming{.model = record.model,
                .subject = {subject_room(world, id), record.subject_size},
                .forms = storage.forms.text(id.index())};
  if (record.gender != 0) naming.gender = static_cast<Gender>(record.gender - 1);
  return naming;
}

void note_departure(World& world, Link id, const Naming& naming) {
  DepartedStorage& storage = *departed_storage(world);
  unlist_departed(world, storage, id);
  if (find_room_for_forms(world, storage, naming.forms)) {
    const auto size = static_cast<std::uint32_t>(naming.forms.size());
    std::ranges::copy(naming.forms, storage.forms.make(id.index(), size).begin());
  }
  DepartedRecord& record = storage.records[id.index()];
  record = {.earlier = storage.last, .model = naming.model, .listing = DepartedRecord::listed};
  (storage.last ? storage.records[storage.last.index()].later : storage.first) = id;
  storage.last = id;
  if (naming.gender)
    record.gender = static_cast<std::uint8_t>(static_cast<int>(*naming.gender) + 1);
  if (naming.subject.size() <= core(world).options.name_length) {
    record.subject_size = static_cast<std::uint16_t>(naming.subject.size());
    std::ranges::copy(naming.subject, subject_room(world, id));
  }
  core(world).names.set_departed(id, true);
}

void stop_awaiting_holders(World& world) {
  DepartedStorage* storage = departed_storage(world);
  if (storage == nullptr || !std::exchange(storage->any_awaits_holder, false)) return;
  for (Link id = storage->first; id; id = storage->records[id.index()].later) {
    DepartedRecord& record = storage->records[id.index()];
    if (std::exchange(record.listing, DepartedRecord::listed) == DepartedRecord::awaits_holder)
      core(world).names.release(world.catalog(), id);
  }
}

constinit const Layer departed_layer{
    .id = LayerId::departed,
    .feature = blob::Feature::state,
    .plan = plan_departed,
    .admit = admit_to_departed,
    .dismiss = dismiss_to_departed,
};

}  // namespace mien::detail
