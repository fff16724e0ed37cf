#include "mien/character.hpp"

#include "runtime/catalog/presence_content.hpp"
#include "runtime/world/core.hpp"
#include "runtime/world/recording.hpp"
#include "runtime/world/speech.hpp"

namespace mien {
namespace {

using detail::Core;
using detail::Identity;
using detail::Link;

Status check_newcomer(const World& world, std::string_view id, Link model,
                      const SpawnOptions& options) {
  const Core& core = detail::core(world);
  if (id.empty()) return Status::bad_text;
  if (options.gender > Gender::plural) return Status::bad_value;
  for (const std::string_view trait : options.traits) {
    if (detail::find_trait(world.catalog(), trait) == detail::nothing) return Status::unknown_trait;
  }
  if (find_character(world, id)) return Status::duplicate_id;
  if (const Status status = detail::check_with_layers(world, id, model); status != Status::ok)
    return status;
  if (core.characters.room() == 0) return Status::characters_full;
  if (!options.forms.empty()) {
    const detail::Speech* speech = detail::Access::layers(world.catalog()).speech;
    const Status status =
        speech != nullptr ? speech->check_forms(world, options) : Status::missing_layer;
    if (status != Status::ok) return status;
  }
  return core.names.can_hold(world.catalog(), id, options.subject);
}

void choose_voice(Identity& identity, const Catalog& catalog, const SpawnOptions& options) {
  identity.gender = Gender::other;
  identity.language = {};
  if (identity.model) {
    const blob::Character& model =
        detail::all(detail::content(catalog).state()->characters())[identity.model.index()];
    identity.gender = static_cast<Gender>(model.gender());
    identity.language = {model.language(), model.language_fell_back()};
  }
  identity.own_gender = options.gender.has_value();
  identity.own_language = !options.language.empty();
  if (options.gender) identity.gender = *options.gender;
  if (!options.language.empty()) {
    identity.language = detail::choose_language(catalog, options.language);
  }
}

}  // namespace

std::uint32_t detail::profile_of_model(const Catalog& catalog, Link model) {
  const blob::Presence* presence = presence_in(catalog);
  return model && presence != nullptr ? all(presence->characters())[model.index()] : nothing;
}

Status detail::check_with_layers(const World& world, std::string_view id, Link model) {
  for (const Layer* layer : Access::layers(world.catalog()).each) {
    if (layer->check_newcomer == nullptr || !core(world).runs(layer->id)) continue;
    if (const Status status = layer->check_newcomer(world, id, model); status != Status::ok)
      return status;
  }
  return Status::ok;
}

Status detail::prepare_removal(World& world, std::uint32_t character) {
  for (const Layer* layer : Access::layers(world.catalog()).each) {
    if (layer->prepare_removal == nullptr || !core(world).runs(layer->id)) continue;
    if (const Status status = layer->prepare_removal(world, character); status != Status::ok)
      return status;
  }
  return Status::ok;
}

void detail::complete_spawn(World& world, std::uint32_t index, std::string_view id, Link model,
                            const SpawnOptions& options) {
  const Catalog& catalog = world.catalog();
  Names& names = core(world).names;
  Identity& identity = core(world).characters[index];
  identity.model = model;
  identity.id = names.hold(catalog, id);
  identity.subject = options.subject.empty() ? Link() : names.hold(catalog, options.subject);
  choose_voice(identity, catalog, options);
  names.bearer(identity.id) = Link(index);
  for (const Layer* layer : Access::layers(catalog).each) {
    if (core(world).runs(layer->id)) layer->admit(world, index, options);
  }
}

void detail::undo_spawn(World& world, std::uint32_t index) {
  Core& state = core(world);
  const auto layers = Access::layers(world.catalog()).each;
  for (std::size_t left = layers.size(); left > 0; --left) {
    if (state.runs(layers[left - 1]->id)) layers[left - 1]->dismiss(world, index);
  }
  const Identity& identity = state.characters[index];
  state.names.bearer(identity.id) = {};
  state.names.release(world.catalog(), identity.id);
  if (identity.subject) state.names.release(world.catalog(), identity.subject);
  state.kept.drop(index);
  state.kept.drop(state.spawning_place(index));
}

Result<Character> spawn(World& world, std::string_view id, std::string_view character,
                        const SpawnOptions& options) {
  detail::record<detail::Entry::spawn>(world, id, character, options);
  const Catalog& catalog = world.catalog();
  Link model;
  if (!character.empty()) {
    const std::uint32_t found = detail::find_catalog_character(catalog, character);
    if (found == detail::nothing) return Status::unknown_character;
    model = Link(found);
  }
  if (const Status status = check_newcomer(world, id, model, options); status != Status::ok)
    return status;

  Core& core = detail::core(world);
  if (core.profile_room() == 0 && detail::profile_of_model(catalog, model) != detail::nothing) {
    return Status::profiles_full;
  }
  const std::uint32_t index = core.take_slot();
  detail::complete_spawn(world, index, id, model, options);
  if (!options.forms.empty())
    detail::Access::layers(catalog).speech->keep_forms(world, index, options);
  return core.handle(index);
}

Status remove(World& world, Character who) {
  Core& core = detail::core(world);
  const auto through_autosave = detail::Access::autosave(world).leave;
  if (through_autosave == nullptr) detail::record<detail::Entry::remove>(world, who);
  if (!core.has(who)) return Status::stale_character;
  const auto prepare = through_autosave != nullptr ? through_autosave : detail::prepare_removal;
  if (const Status status = prepare(world, who.index); status != Status::ok) return status;
  detail::undo_spawn(world, who.index);
  core.free_slot(who.index);
  return Status::ok;
}

Result<Character> find_character(const World& world, std::string_view id) {
  const Core& core = detail::core(world);
  const Link name = core.names.find(world.catalog(), id);
  if (!name || !core.names.bearer(name)) return Status::unknown_character;
  return core.handle(core.names.bearer(name).index());
}

std::string_view id_of(const World& world, Character who) {
  const Core& core = detail::core(world);
  return core.has(who) ? core.names.text(world.catalog(), core.characters[who.index].id) : "";
}

std::optional<Character> next_character(const World& world, std::optional<Character> after) {
  const Core& core = detail::core(world);
  if (after && after->index >= core.characters.extent()) return std::nullopt;
  for (std::uint32_t index = after ? after->index + 1 : 0; index < core.characters.extent();
       ++index) {
    if (core.characters[index].lives()) return core.handle(index);
  }
  return std::nullopt;
}

}  // namespace mien
