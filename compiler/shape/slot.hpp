#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/shape/shape.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler {

/// A typed value and where it came from.
template <class T>
struct Read {
  /// The field's default, or else T{}, when it is left out or at fault.
  T value{};
  /// Null when it is left out.
  const yaml::Node* node = nullptr;
  /// False after a fault, which has been reported; a required field that is missing is one.
  bool valid = true;

  /// It is written and usable.
  [[nodiscard]] bool given() const { return node != nullptr && valid; }
};

/// Nothing is said about which end is greater.
struct Range {
  Read<double> min;
  Read<double> max;
};

class Record;
struct SlotEntry;

/// A place where a value of some shape may be written. Reading it reports what is wrong with it, so
/// read it once, with the call for its shape's type. A key with no value counts as left out.
class Slot {
 public:
  /// `label` names it in messages; it is usually the key.
  Slot(const yaml::Node* node, const Shape& shape, Report& report, std::string_view label = {},
       const Field* field = nullptr);

  /// Null when it is left out.
  [[nodiscard]] const yaml::Node* node() const { return node_; }
  [[nodiscard]] const Shape& shape() const { return *shape_; }
  [[nodiscard]] Report& report() const { return *report_; }

  [[nodiscard]] Read<bool> boolean() const;
  [[nodiscard]] Read<double> number() const;
  [[nodiscard]] Read<std::int64_t> integer() const;
  [[nodiscard]] Read<Range> range() const;
  [[nodiscard]] Read<Rate> rate() const;
  [[nodiscard]] Read<Duration> duration() const;
  /// Microseconds since midnight.
  [[nodiscard]] Read<std::int64_t> time_of_day() const;
  /// A bad id is not valid, but keeps its text so that references to it raise no second fault.
  [[nodiscard]] Read<std::string_view> id() const;
  /// In standard form, whatever was written: `pt-BR`, `zh-Hant`.
  [[nodiscard]] Read<std::string> language() const;
  /// The position in Shape::choices.
  [[nodiscard]] Read<std::size_t> choice() const;
  [[nodiscard]] Read<std::string_view> text() const;

  /// These are empty when it is left out or of the wrong kind. An empty item, and a key that is
  /// only the rest of a value that a comma has split, are reported and left out.
  [[nodiscard]] std::vector<Slot> items() const;
  [[nodiscard]] std::vector<SlotEntry> entries() const;

  /// Reports unknown keys, with the nearest known one, and required keys that are missing. A
  /// required key whose misspelling has been reported is not also reported as missing.
  [[nodiscard]] Record record() const;

  /// For `one_of`: the same place with the alternative that fits, or else with the first.
  [[nodiscard]] Slot alternative() const;

 private:
  template <class T, class Parse>
  Read<T> scalar(const Parse& parse) const;
  /// False when it is left out or at fault; another kind of node is reported.
  [[nodiscard]] bool holds(yaml::Kind kind) const;

  /// Like node_, but also an empty value.
  const yaml::Node* written_;
  const yaml::Node* node_;
  const Shape* shape_;
  Report* report_;
  std::string_view label_;
  const Field* field_;
};

struct SlotEntry {
  Slot key;
  Slot value;
};

class Record {
 public:
  Record(const yaml::Node* map, Report& report) : map_(map), report_(&report) {}

  /// Null when the record is left out or is not a map; all of its fields are then left out.
  [[nodiscard]] const yaml::Node* node() const { return map_; }
  [[nodiscard]] Slot operator[](const Field& field) const;

 private:
  const yaml::Node* map_;
  Report* report_;
};

/// For an enum whose values are in the order of the shape's choices.
template <class Enum>
[[nodiscard]] Read<Enum> read_choice(const Slot& slot) {
  const Read<std::size_t> choice = slot.choice();
  return {static_cast<Enum>(choice.value), choice.node, choice.valid};
}

/// A JSON Schema (draft 7) for files whose top level has this shape.
[[nodiscard]] std::string json_schema(const Shape& root, std::string_view title);

}  // namespace mien::compiler
