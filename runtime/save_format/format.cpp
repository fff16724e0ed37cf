#include "runtime/save_format/format.hpp"

#include <chrono>

#include <algorithm>
#include <array>
#include "mien/world.hpp"
#include "runtime/save_format/fault_report.hpp"

namespace mien::detail {
namespace {

using Type = Json::Type;

/// In the order of SaveKey. Arrays of letters, since pointers would need relocating.
constexpr std::array<std::array<char, 14>, static_cast<std::size_t>(SaveKey::other)> key_names{
    {{"time"},      {"start"},         {"characters"}, {"liveSeed"},    {"liveMessages"},
     {"liveRound"}, {"schemaVersion"}, {"facts"},      {"since"},       {"liveScales"},
     {"values"},    {"bands"},         {"states"},     {"rules"},       {"scripts"},
     {"goals"},     {"picks"},         {"liveAgenda"}, {"spawnedAs"},   {"liveValues"},
     {"liveBands"}, {"liveRates"},     {"liveDrift"},  {"livePresence"}}};

bool is_optional(const Json& value, Type type) {
  return value.is(type) || value.is(Type::absent) || value.is(Type::null);
}

/// A fact's value, and what is inside an entry of behavior, are for a catalog to make sense of.
bool is_sound_member(SaveKey key, const Json& value) {
  switch (key) {
    case SaveKey::since:
    case SaveKey::scales:
      return value.integer().value_or(-1) >= 0;
    case SaveKey::values:
    case SaveKey::live_values:
    case SaveKey::live_rates:
      return value.number().has_value();
    case SaveKey::bands:
      return is_optional(value, Type::string);
    case SaveKey::states:
      return value.is(Type::string);
    case SaveKey::rules:
    case SaveKey::scripts:
    case SaveKey::goals:
      return value.is(Type::object);
    default:
      return true;
  }
}

/// At the key's value or, if it is missing, at the object.
Status refuse_key(Status status, const Save& save, SaveKey key, const FaultReport& fault) {
  const Json& place = save[key].is(Type::absent) ? save.object() : save[key];
  return fault.at(status, place.text().data(), name_of(key));
}

Status check_parts(const Save& save, const FaultReport& fault) {
  // A newer save may have any other shape, so this comes first.
  const double version = save[SaveKey::version].number().value_or(0);
  if (version != save_version) {
    return refuse_key(version > save_version ? Status::newer : Status::damaged, save,
                      SaveKey::version, fault);
  }
  for (const SaveKey key :
       {SaveKey::facts, SaveKey::since, SaveKey::scales, SaveKey::values, SaveKey::bands,
        SaveKey::states, SaveKey::rules, SaveKey::scripts, SaveKey::goals, SaveKey::spawned_as,
        SaveKey::live_values, SaveKey::live_bands, SaveKey::live_rates, SaveKey::drift}) {
    if (!is_optional(save[key], Type::object)) return refuse_key(Status::damaged, save, key, fault);
    for (const JsonMember& member : save[key]) {
      if (!is_sound_member(key, member.value)) return fault.at(Status::damaged, member);
    }
  }
  const SaveKey required = save.is_of_world() ? SaveKey::characters : SaveKey::values;
  if (!save[required].is(Type::object)) return refuse_key(Status::damaged, save, required, fault);
  return Status::ok;
}

Status check_save(const Save& save, const FaultReport& fault) {
  if (const Status status = check_parts(save, fault); status != Status::ok || !save.is_of_world()) {
    return status;
  }
  if (read_length(save[SaveKey::time], Time::max()) == Time::max()) {
    return refuse_key(Status::damaged, save, SaveKey::time, fault);
  }
  if (read_length(save[SaveKey::start], Time::max()) >= std::chrono::hours(24)) {
    return refuse_key(Status::damaged, save, SaveKey::start, fault);
  }
  for (const JsonMember& character : save[SaveKey::characters]) {
    if (character.key.equals("")) return fault.at(Status::damaged, character);
    if (const Status status = check_parts(Save(character.value), fault); status != Status::ok)
      return status;
  }
  return Status::ok;
}

}  // namespace

std::string_view name_of(SaveKey key) {
  return key_names[static_cast<std::size_t>(key)].data();
}

Writer& write_key(SaveKey key, Writer& out) {
  return out.key(name_of(key));
}

Save::Save(const Json& object, Of of) : object_(object), of_(of) {
  for (const JsonMember& member : object) {
    parts_[static_cast<std::size_t>(key_of(member))] = member.value;
  }
}

SaveKey Save::key_of(const JsonMember& member) const {
  JsonStringRoom room;
  const std::string_view name = member.key.content(room);
  const auto first = static_cast<int>(is_of_world() ? SaveKey::time : SaveKey::version);
  const auto end = static_cast<int>(is_of_world() ? SaveKey::values : SaveKey::other);
  for (int key = first; key < end && !name.empty(); ++key) {
    const auto each = static_cast<SaveKey>(key);
    if (key_names[static_cast<std::size_t>(key)][0] == name[0] && name_of(each) == name)
      return each;
  }
  return SaveKey::other;
}

Result<Save> read_save(std::string_view text, Save::Of of, const FaultReport& fault) {
  if (text.size() > max_save_size) return Status::too_long;
  const std::uint32_t depth = max_save_depth + (of == Save::Of::world ? 2 : 0);
  const Json json = parse_json(text, depth);
  if (json.is(Type::absent)) return fault.at(Status::damaged, find_json_fault(text, depth));
  const Save save(json, of);
  if (const Status status = check_save(save, fault); status != Status::ok) return status;
  return save;
}

namespace {

std::optional<Value> read_saved_point(const Json& list) {
  std::array<double, 3> numbers{};
  std::size_t count = 0;
  for (const JsonMember& item : list) {
    const auto number = item.value.number();
    if (!number || count == numbers.size()) return std::nullopt;
    numbers[count++] = *number;
  }
  if (count < numbers.size()) return std::nullopt;
  return Point{numbers[0], numbers[1], numbers[2]};
}

}  // namespace

void write_saved_value(const Value& value, Writer& out) {
  switch (value.kind) {
    case Value::Kind::none:
      out.raw("null");
      return;
    case Value::Kind::boolean:
      out.raw(value.boolean ? "true" : "false");
      return;
    case Value::Kind::number:
      out.number(value.number);
      return;
    case Value::Kind::text:
      out.string(value.text);
      return;
    case Value::Kind::point:
      out.raw("[").number(value.point.x).raw(",").number(value.point.y).raw(",");
      out.number(value.point.z).raw("]");
  }
}

std::optional<Value> read_saved_value(const Json& json, JsonStringRoom& room) {
  if (json.is(Json::Type::null)) return Value();
  if (json.is(Json::Type::boolean)) return json.text() == "true";
  if (json.is(Json::Type::array)) return read_saved_point(json);
  if (const auto number = json.number()) return *number;
  if (const auto text = json.string(room)) return *text;
  return std::nullopt;
}

Status FaultReport::at(Status status, const char* place, std::string_view key) const {
  if (fault_ == nullptr) return status;
  const std::string_view before(save_.data(), place);
  fault_->line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
  fault_->column = before.size() - (before.rfind('\n') + 1) + 1;
  fault_->key = key;
  return status;
}

}  // namespace mien::detail
