#include "runtime/save_format/format.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mien::detail {
namespace {

using Type = Json::Type;

bool is_type_or_unset(const Json& value, Type type) {
  return value.is(type) || value.is(Type::absent) || value.is(Type::null);
}

bool is_sound_member(SaveKey::Members members, const Json& value) {
  switch (members) {
    case SaveKey::Members::counts:
      return value.integer_or(-1) >= 0;
    case SaveKey::Members::numbers:
      return value.is_finite_number();
    case SaveKey::Members::strings:
      return value.is(Type::string);
    case SaveKey::Members::strings_or_nulls:
      return is_type_or_unset(value, Type::string);
    case SaveKey::Members::objects:
      return value.is(Type::object);
    case SaveKey::Members::unchecked:
    case SaveKey::Members::anything:
      break;
  }
  return true;
}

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

Save::Save(const Json& object, SaveOf of, SaveKeys keys) : object_(object), of_(of), keys_(keys) {
  for (const JsonMember& member : object) {
    const std::size_t place = place_of(member);
    if (std::exchange(parts_[place], member.value).is(Type::absent) && place < keys_.size())
      present_[present_count_++] = static_cast<std::uint8_t>(place);
  }
}

std::size_t Save::place_of(const JsonMember& member) const {
  JsonStringRoom room;
  const std::string_view name = member.key.content(room);
  const auto found = std::ranges::find(keys_, name, &SaveKey::name);
  return static_cast<std::size_t>(found - keys_.begin());
}

Json Save::operator[](const SaveKey& key) const {
  // Most saves have few of the keys.
  for (const std::uint8_t place : std::span(present_).first(present_count_)) {
    if (keys_[place] == &key) return parts_[place];
  }
  return {};
}

Status Save::refuse(Status status, const SaveKey& key, const FaultReport& fault) const {
  const Json value = (*this)[key];
  return fault.at(status, (value.is(Type::absent) ? object_ : value).text().data(), key.name);
}

Status Save::check(const FaultReport& fault) const {
  // A newer save may have any other shape, so this comes first.
  const double version = (*this)[version_key].number_or(0);
  if (version != save_version) {
    return refuse(version > save_version ? Status::newer : Status::damaged, version_key, fault);
  }
  for (std::size_t place = 0; place < keys_.size(); ++place) {
    const SaveKey& key = *keys_[place];
    if (key.members == SaveKey::Members::unchecked || parts_[place].is(Type::absent)) continue;
    if (!is_type_or_unset(parts_[place], Type::object)) return refuse(Status::damaged, key, fault);
    if (key.members == SaveKey::Members::anything) continue;
    for (const JsonMember& member : parts_[place]) {
      if (!is_sound_member(key.members, member.value)) return fault.at(Status::damaged, member);
    }
  }
  return Status::ok;
}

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
