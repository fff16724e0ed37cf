#include "runtime/save_format/format.hpp"

#include <algorithm>
#include <array>
#include <bit>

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

Save::Save(const Json& object, const SaveKeyList& list, const JsonEnds* ends)
    : object_(object), list_(&list) {
  if (!object.is(Type::object)) return;
  Json::Iterator member = object.before_begin();
  for (std::size_t count = 0; member.start_next(); ++count) {
    if (ends != nullptr && count < ends->count) {
      member.end_at(ends->places[count]);
    } else {
      member.find_end();
    }
    const std::size_t place = place_of(*member);
    const std::string_view text = (*member).value.text();
    parts_[place] = {text.data(), text.size()};
    present_ |= 1U << place;
  }
  object_ = object.part({object.text().data(), member.owner_end()});
}

std::size_t Save::place_of(const JsonMember& member) const {
  JsonStringRoom room;
  const std::string_view name = member.key.content(room);
  const std::size_t place = list_->places[list_->bucket_of(sample_of_key(name))];
  return is_same_key(list_->keys[place]->name, name) ? place : other_place;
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
  for (std::uint32_t left = known_keys(); left != 0; left &= left - 1) {
    const auto place = static_cast<std::size_t>(std::countr_zero(left));
    const SaveKey& key = *list_->keys[place];
    if (key.members == SaveKey::Members::unchecked) continue;
    const Json value = part_at(place);
    if (!is_type_or_unset(value, Type::object)) return refuse(Status::damaged, key, fault);
    if (key.members == SaveKey::Members::anything) continue;
    for (const JsonMember& member : value) {
      if (!is_sound_member(key.members, member.value)) return fault.at(Status::damaged, member);
    }
  }
  return Status::ok;
}

std::size_t place_of_word(Json value, std::span<const std::string_view> words) {
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (value.equals(words[place])) return place;
  }
  return 0;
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
  if (json.is(Json::Type::boolean)) return read_flag(json);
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
