#include "runtime/words/saving_departed.hpp"

#include "runtime/save_format/saved_names.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "runtime/words/departed.hpp"

namespace mien::detail {
namespace {

std::string_view name_of_model(const Catalog& catalog, Link model) {
  if (!model) return {};
  return Texts(catalog)[all(content(catalog).state()->characters())[model.index()].name()];
}

Link model_once_named(const Catalog& catalog, std::string_view name) {
  return Link(find_catalog_character(catalog, current_name(catalog, Named::character, name)));
}

/// Calls `visit` with whom each of its pairs and thoughts is about.
void each_felt_about(const StateView& view, const auto& visit) {
  for (Link pair = view.head().pairs; pair; pair = view.storage.pairs[pair].next)
    visit(view.storage.pairs[pair].target);
  if (!core(view.world).runs(LayerId::thoughts)) return;
  for (const ThoughtCopy& copy : Mind(view).copies()) visit(copy.about);
}

/// By the bytes of their ids, since a load may change the order of pairs.
void each_departed_felt_about(const World& world, std::uint32_t character, const auto& visit) {
  const StateView view(world, character);
  const Names& names = core(world).names;
  const auto text = [&](Link id) { return id ? names.text(world.catalog(), id) : ""; };
  for (Link last;;) {
    Link next;
    each_felt_about(view, [&](Link id) {
      if (id && names.has_departed(id) && text(id) > text(last) && (!next || text(id) < text(next)))
        next = id;
    });
    if (!next) return;
    visit(last = next);
  }
}

void write_naming(const World& world, Link id, Writer& out) {
  const Naming naming = naming_of_departed(world, id);
  out.key(core(world).names.text(world.catalog(), id)).raw("{");
  if (naming.model) out.key("character").string(name_of_model(world.catalog(), naming.model));
  if (!naming.subject.empty()) out.key("subject").string(naming.subject);
  if (naming.gender)
    out.key("gender").string(gender_words[static_cast<std::size_t>(*naming.gender)]);
  if (!naming.forms.empty()) out.key(forms_key).raw(naming.forms);
  out.raw("}");
}

/// What the world knows of that id already stands. One that nothing holds is dropped, unless it
/// `may_await_holder` and there is room for it.
void restore_naming(World& world, std::string_view saved_id, const Naming& naming,
                    bool may_await_holder = false) {
  const Catalog& catalog = world.catalog();
  Names& names = core(world).names;
  const std::string_view current_id = current_name(catalog, Named::target, saved_id);
  Link id = names.find(catalog, current_id);
  if (!id) id = names.find(catalog, saved_id);
  const bool awaits_holder = !id && may_await_holder && !current_id.empty() &&
                             names.can_hold(catalog, current_id) == Status::ok;
  if (awaits_holder) id = names.hold(catalog, current_id);
  if (!id || names.bearer(id) || names.has_departed(id)) return;
  note_departure(world, id, naming);
  if (!awaits_holder) return;
  DepartedStorage& storage = *departed_storage(world);
  storage.records[id.index()].listing = DepartedRecord::awaits_holder;
  storage.any_awaits_holder = true;
}

}  // namespace

void write_departed(const World& world, std::uint32_t owner, Purpose purpose, Writer& out) {
  const DepartedStorage* storage = departed_storage(world);
  if (storage == nullptr || !storage->first ||
      purpose != (owner == the_world ? Purpose::world_save : Purpose::character_save)) {
    return;
  }
  write_object(departed_key.name, out, [&](Writer& to) {
    const auto write = [&](Link id) { write_naming(world, id, to); };
    if (owner == the_world) return each_departed(world, write);
    each_departed_felt_about(world, owner, write);
  });
}

void apply_departed(const Load& load, World& world, std::uint32_t owner) {
  const bool is_whole = owner == the_world && load.purpose == Purpose::world_save;
  if (is_whole) {
    stop_awaiting_holders(world);
    each_departed(world, [&](Link id) { core(world).names.set_departed(id, false); });
  }
  for (const JsonMember& member : load.save[departed_key]) {
    if (departed_storage(world) == nullptr) return;
    const Json& saved = member.value;
    std::array<JsonStringRoom, 2> rooms;
    Naming naming{model_once_named(load.catalog, saved["character"].content(rooms[0]))};
    if (saved["gender"].is(Json::Type::string))
      naming.gender = read_word<Gender>(saved["gender"], gender_words);
    naming.subject = saved["subject"].content(rooms[0]);
    if (saved[forms_key].is(Json::Type::object)) naming.forms = saved[forms_key].text();
    restore_naming(world, member.key.content(rooms[1]), naming,
                   is_whole && core(world).runs(LayerId::behavior));
  }
}

Status carry_departed(const World& old, World& next) {
  if (departed_storage(next) == nullptr) return Status::ok;
  each_departed(old, [&](Link id) {
    Naming naming = naming_of_departed(old, id);
    naming.model = model_once_named(next.catalog(), name_of_model(old.catalog(), naming.model));
    restore_naming(next, core(old).names.text(old.catalog(), id), naming);
  });
  return Status::ok;
}

}  // namespace mien::detail
