// Reading lists, maps and records. Single values are in slot.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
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

/// A key with nothing under it, though it takes further keys.
bool is_left_open(const yaml::Entry& entry, const Shape& shape) {
  return entry.value->kind == yaml::Kind::null && entry.key->parent->style != yaml::Style::flow &&
         (may_be(shape, Type::map) || may_be(shape, Type::record));
}

/// One of a thing's own keys that stands among the names of things.
bool is_outdented_field(const yaml::Entry& entry, const Shape& thing) {
  const yaml::Kind kind = entry.value->kind;
  return thing.type == Type::record && field_named(thing, entry.key->text) != nullptr &&
         entry.key->parent->style != yaml::Style::flow &&
         (kind == yaml::Kind::scalar || kind == yaml::Kind::list);
}

/// Returns the key that was probably meant, if any. `open` is the known key before it, if that
/// was left open.
std::string_view report_unknown_key(const yaml::Entry& entry, const yaml::Node& map,
                                    const Shape& record, std::string_view open, Report& report) {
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
  const std::optional<std::string_view> meant = nearest(key.text, unused);
  if (!meant && !open.empty()) {
    report.add(Code::unknown_key, yaml::place(key), message)
        .fix(fmt::format("indent it further, if it belongs under {}", cite(open)));
  } else {
    report_unknown(report, Code::unknown_key, yaml::place(key), message, key.text, unused);
  }
  return meant.value_or("");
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
  const bool holds_texts = shape_->item->type == Type::text || shape_->key->type == Type::language;
  if (holds_texts && may_be(*shape_->item, Type::text) && looks_like_text(*node_)) {
    report_unquoted_text(*node_, *report_);
    return slots;
  }
  const auto all = node_->entries;
  slots.reserve(all.size());
  std::string_view owner;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const yaml::Entry& entry = all[i];
    if (field_named(*shape_, entry.key->text) != nullptr) continue;
    if (lacks_space(entry)) {
      report_missing_space(*entry.key, Code::bad_value, *report_);
      continue;
    }
    if (!slots.empty() && is_outdented_field(entry, *shape_->item)) {
      report_
          ->add(Code::bad_value, yaml::place(*entry.key),
                fmt::format("{} is a key of {}, but is indented like the name of one",
                            cite(entry.key->text), shape_->item->noun))
          .fix(fmt::format("indent it further, under {}", cite(owner)));
      continue;
    }
    owner = entry.key->text;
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
  std::string_view open;
  const auto all = written_->entries;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Field* field = field_named(*shape_, all[i].key->text);
    if (field == nullptr) {
      misspelt.push_back(report_unknown_key(all[i], *written_, *shape_, open, *report_));
    } else {
      open = is_left_open(all[i], *field->shape) ? field->key : "";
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
