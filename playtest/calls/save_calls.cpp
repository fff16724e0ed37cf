// `save`, `load` and `reload`.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/core/section.hpp"
#include "mien/save.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr Shape slot_name_shape{.type = Type::text, .noun = "a slot's name"};
constexpr Shape slots_by_cast{.type = Type::map,
                              .noun = "a map such as `{mara: slot1}`",
                              .key = &cast_id_shape,
                              .item = &slot_name_shape};
constexpr Shape saves_by_cast{.type = Type::map,
                              .noun = "a map such as `{mara: slot1}`",
                              .key = &cast_id_shape,
                              .item = &compiler::any_shape};
constexpr std::array save_forms{&slot_name_shape, &slots_by_cast};
constexpr std::array load_forms{&slot_name_shape, &saves_by_cast};
constexpr Shape save_shape{
    .type = Type::one_of, .noun = "a slot's name, or a map of them", .alternatives = save_forms};
constexpr Shape load_shape{
    .type = Type::one_of, .noun = "a slot's name, or a map of saves", .alternatives = load_forms};
constexpr Shape catalog_path_shape{.type = Type::text, .noun = "a path"};
constexpr std::array catalog_forms{&catalog_path_shape, &compiler::catalog::file_shape};

/// An empty `who` is the whole world.
struct SlotUse {
  std::string who;
  /// A slot's name, or a save.
  std::string text;
};

std::string json_of_scalar(const yaml::Node& node) {
  if (node.style != yaml::Style::plain) return json_string(node.text);
  if (const auto number = compiler::parse_number(node.text)) {
    return Json::accept(node.text) ? std::string(node.text) : compiler::format_number(number.value);
  }
  return node.text == "true" || node.text == "false" ? std::string(node.text)
                                                     : json_string(node.text);
}

std::string yaml_of_scalar(const yaml::Node& node) {
  return node.style == yaml::Style::plain ? yaml::spell(node.text) : json_string(node.text);
}

/// With json_of_scalar() it is JSON, and with yaml_of_scalar() it is YAML.
std::string on_one_line(const yaml::Node& node, std::string (&scalar)(const yaml::Node&),
                        std::string_view colon) {
  if (node.kind == yaml::Kind::scalar) return scalar(node);
  if (node.kind != yaml::Kind::list && node.kind != yaml::Kind::map) return "null";
  std::string parts;
  for (const yaml::Node* item : node.items) parts += "," + on_one_line(*item, scalar, colon);
  for (const yaml::Entry& entry : node.entries) {
    parts += fmt::format(",{}{}{}", json_string(entry.key->text), colon,
                         on_one_line(*entry.value, scalar, colon));
  }
  parts.erase(0, 1);
  return node.kind == yaml::Kind::list ? "[" + parts + "]" : "{" + parts + "}";
}

void raise_limit(std::uint32_t& limit, std::uint64_t more) {
  limit = static_cast<std::uint32_t>(std::min<std::uint64_t>(limit + more, UINT32_MAX / 2));
}

/// A slot can hold only what earlier steps wrote, and what the saves in the scenario have.
void make_room_for_load(std::string_view text, StepContext& context) {
  const auto entries = static_cast<std::uint64_t>(std::count(text.begin(), text.end(), ':'));
  context.saved_bytes += 2 * text.size();
  const std::uint64_t pairs = context.world.pairs - context.loaded_pairs + entries;
  raise_limit(context.world.pairs, pairs);
  raise_limit(context.loaded_pairs, pairs - entries);
  raise_limit(context.world.names, entries);
  raise_limit(context.world.kept_bytes, context.saved_bytes);
  if (entries > 0) make_room(context.world.name_length, text.substr(0, 1024));
}

std::vector<SlotUse> read_slot_uses(const Slot& value, StepContext& context) {
  const Slot form = value.alternative();
  if (form.shape().type == Type::text) return {{"", std::string(form.text().value)}};
  std::vector<SlotUse> uses;
  for (const auto& [key, save] : form.entries()) {
    SlotUse& use = uses.emplace_back();
    use.who = read_cast_id(*key.node(), key.node()->text, context);
    if (save.node() == nullptr) {
      context.report.add(compiler::Code::missing_field, yaml::place(*key.node()),
                         fmt::format("`{}` needs a slot's name", use.who));
    } else if (save.shape().type == Type::text || save.node()->kind == yaml::Kind::scalar) {
      use.text = save.shape().type == Type::text ? save.text().value : save.node()->text;
    } else {
      use.text = on_one_line(*save.node(), json_of_scalar, ":");
    }
  }
  return uses;
}

std::string write_slot_use(std::string_view who, std::string_view text) {
  return who.empty() ? yaml::spell(text) : write_entry(who, yaml::spell(text));
}

void read_save(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const auto& [who, slot] : read_slot_uses(value, context)) {
    context.add(call::Save{who, slot}, "save " + (who.empty() ? "the world" : who));
  }
}

CallResult perform_call(Stage& stage, const call::Save& call) {
  const Result<std::string> text =
      call.who.empty() ? save_of(stage.world()) : save_of(stage.world(), stage.handle(call.who));
  if (text) stage.slots[call.slot] = *text;
  return text.status();
}

std::string write_call(const call::Save& call) {
  return write_slot_use(call.who, call.slot);
}

void read_load(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const auto& [who, save] : read_slot_uses(value, context)) {
    make_room_for_load(save, context);
    context.add(call::Load{who, save}, "load " + (who.empty() ? "the world" : who));
  }
}

std::string words_for(const SaveFault& fault) {
  if (!fault.limit.empty()) return fmt::format("it needs `{}` to be {}", fault.limit, fault.needed);
  if (fault.line == 0) return {};
  return fmt::format("the fault is at line {}, column {} of the save{}", fault.line, fault.column,
                     fault.key.empty() ? "" : fmt::format(", in `{}`", fault.key));
}

CallResult perform_call(Stage& stage, const call::Load& call) {
  const auto slot = stage.slots.find(call.save);
  const bool in_place = slot == stage.slots.end();
  if (in_place && call.save.find_first_of("{[") == std::string::npos) {
    return {Status::not_stored, fmt::format("no step has saved `{}`", call.save)};
  }
  const std::string& text = in_place ? call.save : slot->second;
  SaveFault fault;
  const Status status = call.who.empty()
                            ? import_world(stage.world(), text, &fault)
                            : import_character(stage.world(), stage.handle(call.who), text, &fault);
  return {status, words_for(fault)};
}

std::string write_call(const call::Load& call) {
  return write_slot_use(call.who, call.save);
}

/// The new catalog may drop any axis, whose values must then be kept as text.
void make_room_for_reload(StepContext& context) {
  WorldOptions& world = context.world;
  const std::uint64_t axes =
      context.catalog != nullptr ? context.catalog->runtime().axis_count() : 0;
  const std::uint64_t values = axes * context.cast.ids.size() + world.pairs -
                               std::exchange(context.keepable_pairs, world.pairs);
  const std::uint64_t bytes = world.kept_bytes + values * (96 + std::uint64_t{world.name_length});
  world.kept_bytes = static_cast<std::uint32_t>(std::min<std::uint64_t>(bytes, 1U << 29U));
  // A catalog with no behavior cancels every action at once.
  world.events = std::max(world.events, static_cast<std::uint32_t>(context.cast.ids.size()) + 1);
  if (context.catalog == nullptr) return;
  for (const std::string_view target : context.catalog->target_names()) {
    make_room(world.name_length, target);
    ++world.names;
  }
}

/// Adds a call that is refused as the runtime refuses such a blob, or as `damaged` for faulty YAML.
void add_refused_reload(std::string source, const LoadedCatalog& loaded, StepContext& context) {
  const auto is_error = [](const Diagnostic& one) { return one.severity == Severity::error; };
  const auto fault = std::find_if(loaded.diagnostics.begin(), loaded.diagnostics.end(), is_error);
  if (fault == loaded.diagnostics.end()) return;
  Status status = Status::damaged;
  for (const Status cause : {Status::not_a_blob, Status::newer}) {
    if (fault->message == message(cause)) status = cause;
  }
  context.add(call::Reload{std::move(source), status}, "reload", fault->message);
}

void read_reload(const Slot& value, const compiler::Record& step, StepContext& context) {
  std::string source = on_one_line(*value.node(), yaml_of_scalar, ": ");
  LoadedCatalog loaded = context.load_catalog(value);
  if (!loaded.compiled) {
    // Faulty YAML is the scenario's error, unless the step says `refused`.
    const bool is_blob = !loaded.diagnostics.empty() && loaded.diagnostics[0].code == "bad-blob";
    if (is_blob || step[refused_field].node() != nullptr) {
      return add_refused_reload(std::move(source), loaded, context);
    }
    context.catalogs.push_back(std::move(loaded));
    return;
  }
  make_room_for_reload(context);
  context.catalog = loaded.compiled.get();
  context.catalogs.push_back(loaded);
  context.add(call::Reload{std::move(source), loaded.compiled}, "reload");
}

CallResult perform_call(Stage& stage, const call::Reload& call) {
  return call.catalog ? stage.reload(*call.catalog) : call.catalog.status();
}

std::string write_call(const call::Reload& call) {
  return call.catalog ? call.source : call.source + write_modifier(refused_field, "true");
}

}  // namespace

constexpr Shape catalog_source_shape{
    .type = Type::one_of, .noun = "a path or a catalog", .alternatives = catalog_forms};

constexpr CallKind<call::Save> call::Save::kind{
    {{"save", &save_shape, "Saves characters, or with only a name the whole world, into slots."},
     only_refused,
     read_save},
    perform_call,
    write_call};
constexpr CallKind<call::Load> call::Load::kind{
    {{"load", &load_shape,
      "Loads characters or the whole world from slots, or from a save written here."},
     only_refused,
     read_load},
    perform_call,
    write_call};
constexpr CallKind<call::Reload> call::Reload::kind{
    {{"reload", &catalog_source_shape, "Carries the running world over to another catalog."},
     only_refused,
     read_reload},
    perform_call,
    write_call};

}  // namespace mien::playtest
