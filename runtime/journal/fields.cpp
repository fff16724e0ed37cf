#include "runtime/journal/fields.hpp"

#include "mien/behavior.hpp"
#include "mien/facts.hpp"
#include "mien/presence.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/journal/format.hpp"
#include "runtime/world/all_limits.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {
namespace {

void put(const Point& point, JournalOutput& out) {
  out.number(point.x);
  out.number(point.y);
  out.number(point.z);
}

void put(const Value& value, JournalOutput& out) {
  out.byte(value.kind);
  if (value.kind == Value::Kind::boolean) out.byte(value.boolean);
  if (value.kind == Value::Kind::number) out.number(value.number);
  if (value.kind == Value::Kind::text) out.text(value.text);
  if (value.kind == Value::Kind::point) put(value.point, out);
}

void put(std::span<const std::string_view> texts, JournalOutput& out) {
  out.whole(texts.size());
  for (const std::string_view text : texts) out.text(text);
}

void put(std::span<const Argument> arguments, JournalOutput& out) {
  out.whole(arguments.size());
  for (const Argument& argument : arguments) {
    out.text(argument.name);
    put(argument.value, out);
  }
}

void put(const SpawnOptions& options, JournalOutput& out) {
  put(options.traits, out);
  out.text(options.subject);
  out.whole(options.gender ? 1 + static_cast<std::uint64_t>(*options.gender) : 0);
  out.text(options.language);
  out.whole(options.forms.size());
  for (const NameForm& each : options.forms) {
    out.text(each.form);
    out.text(each.text);
  }
}

void put(const LookOptions& options, JournalOutput& out) {
  out.number(options.priority);
  out.byte(options.length.has_value());
  if (options.length) out.whole(static_cast<std::uint64_t>(options.length->count()));
  out.byte(options.overrides);
}

template <class T>
const T& field_as(const void* field) {
  return *static_cast<const T*>(field);
}

template <class Id>
std::string_view name_given(const void* field, const auto& name_of_id) {
  const auto& given = field_as<IdOrName<Id>>(field);
  return Access::name(given).empty() ? name_of_id(Access::id(given)) : Access::name(given);
}

std::string_view name_in_field(const World& world, char letter, const void* field) {
  const Catalog& catalog = world.catalog();
  const blob::Behavior* behavior = behavior_in(catalog);
  const auto among = [&](auto things) {
    return [&world, things](auto id) {
      return id.index < things.size() ? texts_of(world)[things[id.index].name()]
                                      : std::string_view();
    };
  };
  switch (letter) {
    case 'A':
      return name_given<AxisId>(field, among(all(content(catalog).state()->axes())));
    case 'F':
      return name_given<FactId>(field, among(facts_in(catalog)));
    case 'E':
      return name_given<EventId>(
          field, among(all_if_any(behavior != nullptr ? behavior->events() : nullptr)));
    case 'S':
      return name_given<ScriptId>(
          field, among(all_if_any(behavior != nullptr ? behavior->scripts() : nullptr)));
    case 'M':
      return name_given<EmoteId>(field, [&](EmoteId id) { return emote_name(catalog, id); });
    default:
      return name_given<ChannelId>(field, [&](ChannelId id) { return channel_name(catalog, id); });
  }
}

}  // namespace

void write_field(const World& world, char letter, const void* field, JournalOutput& out) {
  // clang-format off
  switch (letter) {
    case 'w': return out.text(id_of(world, field_as<Character>(field)));
    case 't': return out.text(field_as<std::string_view>(field));
    case 'l': return put(field_as<std::span<const std::string_view>>(field), out);
    case 'b': return out.byte(field_as<bool>(field));
    case 'n': return out.number(field_as<double>(field));
    case 'u': return out.whole(field_as<std::uint64_t>(field));
    case 'p': return put(field_as<Point>(field), out);
    case 'v': return put(field_as<Value>(field), out);
    case 'a': return put(field_as<std::span<const Argument>>(field), out);
    case 's': return put(field_as<SpawnOptions>(field), out);
    case 'o': return put(field_as<LookOptions>(field), out);
    default: return out.text(name_in_field(world, letter, field));
  }
  // clang-format on
}

void write_world_and_blob(const World& world, JournalOutput& out) {
  const WorldOptions& options = core(world).options;
  for (const auto limit : all_limits) out.whole(options.*limit);
  out.whole(static_cast<std::uint64_t>(options.start.count()));
  out.whole(options.seed);
  const std::span<const std::byte> blob = world.catalog().bytes();
  out.whole(blob.size());
  out.bytes(blob.data(), blob.size());
}

}  // namespace mien::detail
