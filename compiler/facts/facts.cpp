#include "compiler/facts/facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/facts/keys.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr Shape whole_number_shape{.type = Type::integer, .noun = "a whole number"};

Fact read_fact(const SlotEntry& entry) {
  Fact fact{.name = entry.key.id()};
  const yaml::Node& key = *entry.key.node();
  const yaml::Node* written = entry.value.node();
  if (written == nullptr || written->kind == yaml::Kind::scalar) {
    fact.typed = read_type(entry.value, key);
    return fact;
  }
  const Record record = entry.value.alternative().record();
  fact.node = record.node();
  fact.typed = read_type(record, fact_keys::type, key);
  fact.scope = read_choice<FactScope>(record[fact_keys::scope]);
  fact.default_node = record[fact_keys::start].node();
  fact.note = record[note_field].text();
  return fact;
}

/// The choice's position counting from 1, or 0 if the fact has no such choice.
std::uint32_t choice_ordinal(const Fact& fact, std::string_view name) {
  const std::vector<Name>& choices = fact.typed.choices;
  const auto found = std::find_if(choices.begin(), choices.end(),
                                  [&](const Name& choice) { return choice.value == name; });
  return found == choices.end() ? 0 : static_cast<std::uint32_t>(found - choices.begin() + 1);
}

/// The value with no `default`: false, none, or 0 clamped to the range. A choice that is named
/// `none` stands for none.
FactValue blank_value(const Fact& fact) {
  return {.numbers = {std::clamp(0.0, fact.typed.min, fact.typed.max)},
          .ordinal = choice_ordinal(fact, "none")};
}

std::optional<FactValue> read_number_value(const yaml::Node& node, const Fact& fact,
                                           Report& report) {
  Shape shape = fact.typed.kind == TypeKind::integer ? whole_number_shape : number_shape;
  if (fact.typed.bounded) {
    shape.min = fact.typed.min;
    shape.max = fact.typed.max;
  }
  const Slot slot(&node, shape, report, fact.name.value);
  if (fact.typed.kind == TypeKind::number) {
    const Read<double> number = slot.number();
    return number.valid ? std::optional(FactValue{{number.value}}) : std::nullopt;
  }
  const Read<std::int64_t> whole = slot.integer();
  return whole.valid ? std::optional(FactValue{{static_cast<double>(whole.value)}}) : std::nullopt;
}

std::optional<FactValue> read_point_value(const Slot& slot) {
  const auto point = read_point(slot);
  return point ? std::optional(FactValue{.numbers = *point, .ordinal = 1}) : std::nullopt;
}

std::optional<FactValue> read_choice_value(const Name& name, const Fact& fact, Report& report) {
  if (const auto ordinal = choice_ordinal(fact, name.value)) return FactValue{.ordinal = ordinal};
  if (!name.given()) return std::nullopt;
  report_unknown(report, Code::unknown_name, yaml::place(*name.node),
                 fmt::format("{} has no choice {}", cite(fact.name.value), cite(name.value)),
                 name.value, spelled(fact.typed.choices));
  return std::nullopt;
}

/// Nothing after a fault, of the value or of the fact's type.
std::optional<FactValue> read_fact_value(const yaml::Node* node, const Fact& fact, Model& model,
                                         Report& report) {
  if (!fact.typed.valid) return std::nullopt;
  if (node == nullptr) return blank_value(fact);
  const auto as = [&](const Shape& shape) { return Slot(node, shape, report, fact.name.value); };
  const TypeKind kind = fact.typed.kind;
  if (kind == TypeKind::boolean) {
    const Read<bool> truth = as(boolean_shape).boolean();
    return truth.valid ? std::optional(FactValue{.ordinal = truth.value ? 1U : 0U}) : std::nullopt;
  }
  if (kind == TypeKind::number || kind == TypeKind::integer) {
    return read_number_value(*node, fact, report);
  }
  model.ties.tie_to_choice(fact.typed.choices, {node, node->text});
  if (node->text == "none" && node->style == yaml::Style::plain) return blank_value(fact);
  if (kind == TypeKind::point) return read_point_value(as(point_shape));
  if (kind == TypeKind::choice) return read_choice_value(as(id_shape).id(), fact, report);
  if (kind == TypeKind::text) return FactValue{.text = as(text_shape).text().value};
  const Name id = as(id_shape).id();
  if (model.names.character_as_target(id.value)) {
    model.names.refer(NameKind::character, id);
    return FactValue{.ordinal = model.target_for_character(id.value) + 1};
  }
  const auto target = model.names.resolve(NameKind::target, id, model.unread, report);
  return target ? std::optional(FactValue{.ordinal = *target + 1}) : std::nullopt;
}

}  // namespace

void read_facts(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    if (entry.key.node() == nullptr) continue;
    model.names.add(NameKind::fact, read_fact(entry), model.facts, section.report());
  }
}

void check_facts(Model& model, Report& report) {
  for (Fact& fact : model.facts) {
    fact.start =
        read_fact_value(fact.default_node, fact, model, report).value_or(blank_value(fact));
  }
}

void emit_facts(const Model& model, Tables& tables) {
  for (const Fact& fact : model.facts) {
    const blob::Typed typed = emit_type(fact.typed, tables);
    const blob::FactValue start = emit_fact_value(fact.start, tables);
    if (fact.scope.value == FactScope::relationship) {
      tables.relationship_facts.push_back(static_cast<std::uint32_t>(tables.facts.size()));
      tables.features |= blob::Feature::society;
    }
    tables.facts.emplace_back(typed, start, tables.add_text(fact.name.value),
                              fact.scope.value == FactScope::world);
  }
}

std::optional<std::array<double, 3>> read_point(const Slot& slot) {
  std::vector<Read<double>> numbers;
  for (const Slot& item : slot.items()) numbers.push_back(item.number());
  if (slot.node()->kind != yaml::Kind::list) return std::nullopt;
  if (numbers.size() != 3) {
    slot.report()
        .add(Code::bad_value, yaml::place(*slot.node()),
             fmt::format("a point has three numbers, but this has {}", numbers.size()))
        .fix("write it as `[x, y, z]`");
    return std::nullopt;
  }
  return std::array{numbers[0].value, numbers[1].value, numbers[2].value};
}

std::vector<WrittenFact> read_written_facts(const Slot& slot) {
  std::vector<WrittenFact> written;
  for (const SlotEntry& entry : slot.entries()) {
    written.push_back({entry.key.id(), entry.value.node()});
  }
  return written;
}

std::vector<FactStart> resolve_written_facts(std::span<const WrittenFact> written, Model& model,
                                             Report& report) {
  std::vector<FactStart> starts;
  for (const auto& [name, node] : written) {
    const auto number = model.names.resolve(NameKind::fact, name, model.unread, report);
    if (!number) continue;
    const Fact& fact = model.facts[*number];
    if (fact.scope.value == FactScope::world) {
      report
          .add(Code::bad_value, yaml::place(*name.node),
               cite(name.value) + " is a fact of the world, so no character has its own")
          .fix("give the fact a `default`, or take its `scope: world` out");
    } else if (fact.scope.value == FactScope::relationship) {
      report
          .add(Code::bad_value, yaml::place(*name.node),
               cite(name.value) + " is a relationship, so it has no one value to start at")
          .fix("give the fact a `default`, or set it in a rule");
    } else if (const auto value = read_fact_value(node, fact, model, report)) {
      starts.push_back({*number, *value});
    }
  }
  return starts;
}

blob::FactValue emit_fact_value(const FactValue& value, Tables& tables) {
  return {canonical(value.numbers[0]), canonical(value.numbers[1]), canonical(value.numbers[2]),
          tables.add_shared_text(value.text), value.ordinal};
}

}  // namespace mien::compiler::catalog
