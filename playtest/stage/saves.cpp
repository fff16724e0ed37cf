#include "playtest/stage/saves.hpp"

#include "mien/save.hpp"
#include "playtest/stage/show.hpp"
#include "runtime/json/reader.hpp"

namespace mien::playtest {
namespace {

Result<std::string> all_written_by(const auto& write) {
  std::string text(write(std::span<char>()).size, '\0');
  if (const Status status = write(text).status; status != Status::ok) return status;
  return text;
}

std::string text_of_json(const detail::Json& string) {
  std::string room(string.text().size(), '\0');
  return std::string(string.string(room).value_or(""));
}

Value value_of_json(const detail::Json& json) {
  if (const auto number = json.number()) return Value::of_number(*number);
  if (json.is(detail::Json::Type::string)) return Value::of_text(text_of_json(json));
  if (json.is(detail::Json::Type::boolean)) return Value::of_boolean(json.text() == "true");
  Value value;
  if (json.is(detail::Json::Type::array)) value.kind = Value::Kind::list;
  if (json.is(detail::Json::Type::object)) value.kind = Value::Kind::map;
  for (const detail::JsonMember& member : json) {
    value.items.push_back(value_of_json(member.value));
    if (value.kind == Value::Kind::map) value.keys.push_back(text_of_json(member.key));
  }
  return value;
}

}  // namespace

Result<std::string> save_of(const World& world) {
  return all_written_by([&](std::span<char> buffer) { return export_world(world, buffer); });
}

Result<std::string> save_of(const World& world, Character who) {
  return all_written_by(
      [&](std::span<char> buffer) { return export_character(world, who, buffer); });
}

Status show_save(const Stage& stage, const std::string& who, const View& /*view*/, Value& shown) {
  const Result<std::string> save = save_of(stage.world(), stage.handle(who));
  if (save) shown.add("save", value_of_json(detail::Json(*save)));
  return save.status();
}

}  // namespace mien::playtest
