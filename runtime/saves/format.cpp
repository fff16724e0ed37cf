#include "runtime/saves/format.hpp"

#include <algorithm>
#include <chrono>
#include <initializer_list>

#include "mien/world.hpp"

namespace mien::detail {
namespace {

using Type = Json::Type;

bool is_among(const Json& key, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return key.equals(name); });
}

bool all_parts(const Json& whole, const auto& is_valid) {
  for (const JsonMember& member : whole) {
    if (!is_valid(member.value)) return false;
  }
  return true;
}

bool is_optional(const Json& value, Type type) {
  return value.is(type) || value.is(Type::absent) || value.is(Type::null);
}

/// A newer save may have any other shape, so this comes first.
Status check_version(const Json& save) {
  const auto version = save[save_keys::version].number();
  if (!version) return Status::damaged;
  if (*version > save_version) return Status::newer;
  return *version == save_version ? Status::ok : Status::damaged;
}

/// A fact's value may be of any type, since that is for a catalog to say.
bool has_sound_facts(const Json& save) {
  const auto is_length = [](const Json& value) { return value.integer().value_or(-1) >= 0; };
  const Json since = save[save_keys::since];
  return is_optional(save[save_keys::facts], Type::object) && is_optional(since, Type::object) &&
         all_parts(since, is_length);
}

/// What is inside an entry is for a catalog to make sense of.
bool has_sound_behavior(const Json& save) {
  using namespace save_keys;
  bool sound = true;
  for (const JsonMember& member : save) {
    if (!is_among(member.key, {states, rules, scripts, goals})) continue;
    const Type entry = member.key.equals(states) ? Type::string : Type::object;
    sound = sound && is_optional(member.value, Type::object) &&
            all_parts(member.value, [&](const Json& value) { return value.is(entry); });
  }
  return sound;
}

Status check_character(const Json& save) {
  if (const Status status = check_version(save); status != Status::ok) return status;
  const auto is_number = [](const Json& value) { return value.number().has_value(); };
  const auto is_name = [](const Json& value) { return is_optional(value, Type::string); };
  const Json values = save[save_keys::values];
  const Json bands = save[save_keys::bands];
  const bool valid = values.is(Type::object) && all_parts(values, is_number) &&
                     is_optional(bands, Type::object) && all_parts(bands, is_name) &&
                     is_optional(save[save_keys::spawned_as], Type::object) &&
                     has_sound_facts(save) && has_sound_behavior(save);
  return valid ? Status::ok : Status::damaged;
}

bool is_time_below(const Json& value, Time limit) {
  const auto microseconds = value.integer();
  return microseconds && *microseconds >= 0 && Time(*microseconds) < limit;
}

Status check_world(const Json& save) {
  if (const Status status = check_version(save); status != Status::ok) return status;
  const Json characters = save[save_keys::characters];
  if (!characters.is(Type::object) || !is_time_below(save[save_keys::time], Time::max()) ||
      !is_time_below(save[save_keys::start], std::chrono::hours(24)) || !has_sound_facts(save)) {
    return Status::damaged;
  }
  for (const JsonMember& character : characters) {
    if (character.key.equals("")) return Status::damaged;
    if (const Status status = check_character(character.value); status != Status::ok) return status;
  }
  return Status::ok;
}

Result<Json> read_save(std::string_view text, std::uint32_t depth, Status (*check)(const Json&)) {
  if (text.size() > max_save_size) return Status::too_long;
  const Json save = parse_json(text, depth);
  if (const Status status = check(save); status != Status::ok) return status;
  return save;
}

}  // namespace

bool is_character_key(const Json& key) {
  using namespace save_keys;
  return is_among(key, {version, values, bands, facts, since, states, rules, scripts, goals, picks,
                        spawned_as, live_values, live_bands, live_rates});
}

bool is_world_key(const Json& key) {
  using namespace save_keys;
  return is_among(key, {version, save_keys::time, start, characters, facts, since});
}

Result<Json> read_character_save(std::string_view text) {
  return read_save(text, max_save_depth, check_character);
}

Result<Json> read_world_save(std::string_view text) {
  return read_save(text, max_save_depth + 2, check_world);
}

}  // namespace mien::detail
