#include "runtime/behavior/saving_parts.hpp"

#include "runtime/facts/cell.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/saved_names.hpp"

namespace mien::detail {
namespace {

/// The size of `params` if the key names none of them.
std::size_t place_of_argument(const Scene& scene, std::span<const blob::Param> params,
                              std::string_view key) {
  const std::size_t slash = std::min(key.find('/'), key.size());
  std::uint32_t earlier = 0;
  for (std::size_t at = slash + 1; at < key.size(); ++at) {
    earlier = earlier * 10 + static_cast<std::uint32_t>(key[at] - '0');
  }
  const std::string_view name(key.data(), slash);
  std::size_t place = 0;
  while (place < params.size() && (scene.texts[params[place].name()] != name || earlier-- > 0))
    ++place;
  return place;
}

/// A literal may be longer than the world's names, so it is looked for in the blob.
std::optional<Value> read_literal(const Catalog& catalog, const Json& text, JsonStringRoom& room) {
  const auto* pool = content(catalog).text();
  const std::string_view letters(reinterpret_cast<const char*>(pool->data()), pool->size());
  const auto wanted = text.string(room);
  if (!wanted) return std::nullopt;
  const std::size_t found = letters.find(*wanted);
  if (found == std::string_view::npos) return *wanted;
  return std::string_view(letters.data() + found, wanted->size());
}

}  // namespace

void write_arguments(const SceneView& scene, std::span<const blob::Param> params,
                     Variables variables, Writer& out) {
  if (params.empty()) return;
  out.key("args").raw("{");
  for (std::size_t place = 0; place < params.size(); ++place) {
    const std::optional<Value> value = variables[place].value(scene.world);
    if (!value) continue;
    // Two `await`s can bind one name. The later say how many namesakes come before them.
    const std::string_view name = scene.texts[params[place].name()];
    out.next().raw("\"").escaped(name);
    const auto earlier =
        std::ranges::count(params.first(place), name,
                           [&](const blob::Param& each) { return scene.texts[each.name()]; });
    if (earlier > 0) out.raw("/").integer(earlier);
    const bool is_literal = variables[place].is_in_blob();
    write_saved_value(*value, out.raw(is_literal ? "\":{\"literal\":" : "\":"));
    if (is_literal) out.raw("}");
  }
  out.raw("}");
}

void list_arguments(const Catalog& catalog, const JsonObject& owner, HeldNames& names) {
  JsonStringRoom room;
  for (const JsonMember& argument : owner["args"]) {
    const std::string_view saved = argument.value.content(room);
    const std::string_view current = current_name(catalog, Named::target, saved);
    names.list(saved);
    if (current != saved) names.list(current);
  }
}

void read_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                    const JsonObject& owner) {
  const Catalog& catalog = scene.world.catalog();
  for (const JsonMember& argument : owner["args"]) {
    JsonStringRoom room;
    const std::size_t place = place_of_argument(scene, params, argument.key.content(room));
    if (place == params.size()) continue;
    const blob::Typed& typed = params[place].typed();
    std::optional<Value> value = argument.value.is(Json::Type::object)
                                     ? read_literal(catalog, argument.value["literal"], room)
                                     : read_saved_value(argument.value, room);
    if (value && typed.type() == blob::Type::target) {
      value->text = current_name(catalog, Named::target, value->text);
    } else if (value && typed.type() == blob::Type::choice) {
      value->text = current_choice(catalog, typed, value->text);
    }
    if (!value || check_value(catalog, typed, *value) != Status::ok ||
        (needs_name(scene.world, typed, *value) &&
         scene.core.names.can_hold(catalog, value->text) != Status::ok)) {
      continue;
    }
    Variable& variable = variables[place];
    variable.release(scene.world);
    variable.take(scene.world, typed, *value);
  }
}

}  // namespace mien::detail
