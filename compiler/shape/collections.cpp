// Reading lists, maps and records. Single values are in slot.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler {
namespace {

const Field* field_named(const Shape& record, std::string_view key) {
  const auto found = std::find_if(record.fields.begin(), record.fields.end(),
                                  [&](const Field* field) { return field->key == key; });
  return found == record.fields.end() ? nullptr : *found;
}

bool lacks_space(const yaml::Entry& entry) {
  return is_bare_key(entry) && !key_without_space(*entry.key).empty();
}

/// Returns the key that was probably meant, if any.
std::string_view report_unknown_key(const yaml::Entry& entry, const yaml::Node& map,
                                    const Shape& record, Report& report) {
  const yaml::Node& key = *entry.key;
  if (lacks_space(entry)) {
    report_missing_space(key, Code::unknown_key, report);
    return key_without_space(key);
  }
  // A fix must not make a second key of the same name.
  std::vector<std::string_view> unused;
  for (const Field* field : record.fields) {
    if (map.find(field->key) == nullptr) unused.push_back(field->key);
  }
  const std::string message =
      record.noun.empty() ? fmt::format("unknown key {}", cite(key.text))
                          : fmt::format("unknown key {} in {}", cite(key.text), record.noun);
  report_unknown(report, Code::unknown_key, yaml::place(key), message, key.text, unused);
  return nearest(key.text, unused).value_or("");
}

void report_missing_field(const yaml::Node& thing, const Shape& record, const Field& field,
                          Report& report) {
  const yaml::Node* name = thing.key;
  Place place = yaml::place(name != nullptr ? *name : thing);
  place.path += fmt::format("{}{}", place.path.empty() ? "" : ".", field.key);
  const std::string owner = name != nullptr ? cite(name->text) : std::string(record.noun);
  std::string advice = fmt::format("add `{}:` with {}", field.key, field.shape->noun);
  if (field.shape->type == Type::range) advice = fmt::format("add `{}: [min, max]`", field.key);
  if (const auto choices = field.shape->choices; !choices.empty()) {
    advice =
        fmt::format("add `{}:` and {}", field.key,
                    advise_one_of(choices.first(choices.size() - field.shape->retired_choices)));
  }
  report.add(Code::missing_field, place, fmt::format("{} needs a value for `{}`", owner, field.key))
      .fix(advice);
}

}  // namespace

std::vector<Slot> Slot::items() const {
  std::vector<Slot> slots;
  if (!holds(yaml::Kind::list)) return slots;
  slots.reserve(node_->items.size());
  for (const yaml::Node* item : node_->items) {
    if (item->kind != yaml::Kind::null) {
      slots.emplace_back(item, *shape_->item, *report_, label_);
      continue;
    }
    const std::string found =
        item->text.empty() ? "this item is empty" : "found " + cite(item->text);
    report_
        ->add(Code::bad_value, yaml::place(*item),
              fmt::format("expected {} in the list, but {}", shape_->item->noun, found))
        .fix("fill it in, or take it out");
  }
  return slots;
}

std::vector<SlotEntry> Slot::entries() const {
  std::vector<SlotEntry> slots;
  if (!holds(yaml::Kind::map)) return slots;
  if (shape_->item->type == Type::text && looks_like_text(*node_)) {
    report_unquoted_text(*node_, *report_);
    return slots;
  }
  const auto all = node_->entries;
  slots.reserve(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    const yaml::Entry& entry = all[i];
    if (lacks_space(entry)) {
      report_missing_space(*entry.key, Code::bad_value, *report_);
      continue;
    }
    slots.push_back({Slot(entry.key, *shape_->key, *report_),
                     Slot(entry.value, *shape_->item, *report_, entry.key->text)});
    i += skip_split_value(all.subspan(i), shape_->item, *report_);
  }
  return slots;
}

Record Slot::record() const {
  // A field with no value is left out, but a thing that has only its name is an empty record.
  const bool is_empty = node_ == nullptr && written_ != nullptr && field_ == nullptr;
  if (!is_empty && !holds(yaml::Kind::map)) return {nullptr, *report_};

  std::vector<std::string_view> misspelt;
  const auto all = written_->entries;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Field* field = field_named(*shape_, all[i].key->text);
    if (field == nullptr) {
      misspelt.push_back(report_unknown_key(all[i], *written_, *shape_, *report_));
    }
    i += skip_split_value(all.subspan(i), field != nullptr ? field->shape : nullptr, *report_);
  }

  const Record record(node_, *report_);
  for (const Field* field : shape_->fields) {
    if (field->required && record[*field].node() == nullptr &&
        std::find(misspelt.begin(), misspelt.end(), field->key) == misspelt.end()) {
      report_missing_field(*written_, *shape_, *field, *report_);
    }
  }
  return record;
}

Slot Record::operator[](const Field& field) const {
  const yaml::Entry* entry = map_ != nullptr ? map_->find(field.key) : nullptr;
  return {entry != nullptr ? entry->value : nullptr, *field.shape, *report_, field.key, &field};
}

}  // namespace mien::compiler
