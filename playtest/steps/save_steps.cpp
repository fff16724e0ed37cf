#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "mien/save.hpp"
#include "playtest/stage/saves.hpp"
#include "playtest/steps/step.hpp"

// `save` and `load`. A save that is written in place goes to the runtime unchecked.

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
constexpr std::array save_modifiers{&refused_field};

/// An empty `who` is the whole world.
struct SlotUse {
  std::string who;
  /// A slot's name, or a save.
  std::string text;
};

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump();
}

std::string json_of_scalar(const yaml::Node& node) {
  if (node.style != yaml::Style::plain) return json_string(node.text);
  if (const auto number = compiler::parse_number(node.text)) {
    return nlohmann::json::accept(node.text) ? std::string(node.text)
                                             : compiler::format_number(number.value);
  }
  return node.text == "true" || node.text == "false" ? std::string(node.text)
                                                     : json_string(node.text);
}

std::string json_of(const yaml::Node& node) {
  if (node.kind == yaml::Kind::scalar) return json_of_scalar(node);
  if (node.kind != yaml::Kind::list && node.kind != yaml::Kind::map) return "null";
  std::string parts;
  for (const yaml::Node* item : node.items) parts += "," + json_of(*item);
  for (const yaml::Entry& entry : node.entries) {
    parts += fmt::format(",{}:{}", json_string(entry.key->text), json_of(*entry.value));
  }
  parts.erase(0, 1);
  return node.kind == yaml::Kind::list ? "[" + parts + "]" : "{" + parts + "}";
}

void raise_limit(std::uint32_t& limit, std::uint64_t more) {
  limit = static_cast<std::uint32_t>(std::min<std::uint64_t>(limit + more, UINT32_MAX / 2));
}

/// A slot holds no more than has been written so far, by steps or in place.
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
      use.text = json_of(*save.node());
    }
  }
  return uses;
}

RefusedRecord attempt_to(std::string_view verb, const SlotUse& use) {
  return {.who = use.who,
          .attempt = fmt::format("{} {}", verb, use.who.empty() ? "the world" : use.who)};
}

Action read_save(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  return [uses = read_slot_uses(value, context)](Stage& stage) {
    for (const SlotUse& use : uses) {
      const Result<std::string> text =
          use.who.empty() ? save_of(stage.world()) : save_of(stage.world(), stage.handle(use.who));
      if (text) stage.slots[use.text] = *text;
      stage.conclude(text.status(), attempt_to("save", use));
    }
  };
}

std::string words_for(const SaveFault& fault) {
  if (!fault.limit.empty()) return fmt::format("it needs `{}` to be {}", fault.limit, fault.needed);
  if (fault.line == 0) return {};
  return fmt::format("the fault is at line {}, column {} of the save{}", fault.line, fault.column,
                     fault.key.empty() ? "" : fmt::format(", in `{}`", fault.key));
}

void load_slot(Stage& stage, const SlotUse& use) {
  RefusedRecord attempt = attempt_to("load", use);
  const auto slot = stage.slots.find(use.text);
  const bool in_place = slot == stage.slots.end();
  if (in_place && use.text.find_first_of("{[") == std::string::npos) {
    attempt.hint = fmt::format("no step has saved `{}`", use.text);
    return stage.conclude(Status::not_stored, std::move(attempt));
  }
  const std::string& text = in_place ? use.text : slot->second;
  SaveFault fault;
  const Status status = use.who.empty()
                            ? import_world(stage.world(), text, &fault)
                            : import_character(stage.world(), stage.handle(use.who), text, &fault);
  attempt.hint = words_for(fault);
  stage.conclude(status, std::move(attempt));
}

Action read_load(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<SlotUse> uses = read_slot_uses(value, context);
  for (const SlotUse& use : uses) make_room_for_load(use.text, context);
  return [uses = std::move(uses)](Stage& stage) {
    for (const SlotUse& use : uses) load_slot(stage, use);
  };
}

}  // namespace

constexpr StepKind save_step{
    {"save", &save_shape, "Saves characters, or with only a name the whole world, into slots."},
    save_modifiers,
    read_save};
constexpr StepKind load_step{
    {"load", &load_shape,
     "Loads characters or the whole world from slots, or from a save written here."},
    save_modifiers,
    read_load};

}  // namespace mien::playtest
