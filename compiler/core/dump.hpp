#pragma once

#include <nlohmann/json.hpp>

#include <span>
#include <string>

#include "runtime/catalog/content.hpp"

// What the sections share to write a blob as JSON. Catalog::open has checked every slice, and
// every number that is used as an index.

namespace mien::compiler {

using Json = nlohmann::ordered_json;

/// `4`, not `4.0`.
[[nodiscard]] Json dumped_number(double value);
[[nodiscard]] Json dumped_range(double min, double max);
[[nodiscard]] Json dumped_seconds(std::int64_t microseconds);
[[nodiscard]] std::string dumped_text(const blob::Catalog& root, const blob::Slice& slice);
[[nodiscard]] Json dumped_type(const blob::Catalog& root, const blob::Typed& typed);
/// Their types, by name.
[[nodiscard]] Json dumped_params(const blob::Catalog& root, const blob::Slice& params);

namespace catalog {

/// A blob, and the JSON that has been written of it so far.
struct Dump {
  using Messages = flatbuffers::Vector<const blob::Message*>;

  explicit Dump(const Catalog& opened);

  [[nodiscard]] std::string text(const blob::Slice& slice) const;
  [[nodiscard]] std::string language(std::uint32_t index) const;
  [[nodiscard]] const blob::Message& message_of(const Messages& messages, std::uint32_t owner,
                                                std::uint32_t language) const;
  /// Its text, or if that depends on a gender, `{gender: {feminine: ..., other: ...}}`.
  [[nodiscard]] Json variants(const blob::Message& message) const;
  /// The estimate for the longest variant, without the names that it takes.
  [[nodiscard]] Json most_tokens(const blob::Message& message) const;
  /// Adds `key`, by language, and `key`_fell_back with the languages that borrow another's text.
  void add_texts(Json& out, const std::string& key, const Messages& messages,
                 std::uint32_t owner) const;

  /// Sets `json[key]` to an object that has `describe(*this, thing, number)` under each one's name.
  template <class Thing>
  void add_things(const char* key, std::span<const Thing> things,
                  Json (*describe)(const Dump&, const Thing&, std::uint32_t)) {
    // It appends, since looking each name up in an ordered object would take quadratic time.
    Json::object_t object;
    object.reserve(things.size());
    for (std::uint32_t number = 0; number < things.size(); ++number) {
      object.emplace_back(text(things[number].name()), describe(*this, things[number], number));
    }
    json[key] = std::move(object);
  }
  /// What add_things() wrote of one of them.
  [[nodiscard]] Json& thing(const char* key, std::size_t number);

  const Catalog& catalog;
  const blob::Catalog& root;
  const blob::State& state;
  const blob::Prompt& prompt;
  Json json;
};

}  // namespace catalog

[[nodiscard]] Json dumped_fact_value(const catalog::Dump& dump, const blob::Typed& typed,
                                     const blob::FactValue& value);

}  // namespace mien::compiler
