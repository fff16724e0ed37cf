#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/snapshot.hpp"

// What a catalog declares, read from its YAML, so that things with faults count too. Every node
// that is passed may be null. Nothing here draws.

namespace mien::editor::forms {

namespace yaml = compiler::yaml;

[[nodiscard]] const yaml::Node* child_of(const yaml::Node* map, std::string_view key);
[[nodiscard]] std::span<const yaml::Entry> entries_of(const yaml::Node* map);
[[nodiscard]] std::span<const yaml::Node* const> items_of(const yaml::Node* list);
[[nodiscard]] std::vector<std::string_view> keys_of(const yaml::Node* map);
/// Empty unless there is a scalar.
[[nodiscard]] std::string_view text_under(const yaml::Node* map, std::string_view key);
/// One name, or a list of them.
[[nodiscard]] std::vector<std::string_view> names_in(const yaml::Node* node);

/// The entries of a top-level map, in all files.
[[nodiscard]] std::vector<yaml::Entry> declared_as(const Snapshot& snapshot,
                                                   compiler::catalog::NameKind kind);
[[nodiscard]] const yaml::Node* declaration_of(const Snapshot& snapshot,
                                               compiler::catalog::NameKind kind,
                                               std::string_view name);

/// `player`, the other targets, and the characters, each once.
[[nodiscard]] std::vector<std::string> declared_targets(const Snapshot& snapshot);
/// The declaration of the fact in `asleep` or `sees(pal)`, or null.
[[nodiscard]] const yaml::Node* fact_written_as(const Snapshot& snapshot, std::string_view key);
[[nodiscard]] bool is_pair_fact(const yaml::Node* fact);

/// A parameter or a fact.
struct TypedName {
  std::string_view name;
  /// As type_name_of() has it.
  std::string_view type;
  std::vector<std::string_view> choices;
  /// Its ends, if it has one.
  std::vector<std::string_view> range;
};

[[nodiscard]] TypedName typed_name_of(std::string_view name, const yaml::Node* type);

/// What a step gives to an event, an action, a cue or a script, built in or not.
[[nodiscard]] std::vector<TypedName> params_of(const Snapshot& snapshot,
                                               compiler::catalog::NameKind kind,
                                               std::string_view name);

/// The parameters of a thing's event, and then its own.
[[nodiscard]] std::vector<TypedName> params_within(const Snapshot& snapshot,
                                                   const yaml::Node* thing);

/// The parameters that an expression at this address sees.
[[nodiscard]] std::vector<TypedName> params_around(const Snapshot& snapshot, Address address);

/// The names that stand under `key` in things of one kind, each once: a list's items, or a map's
/// keys. Such are the tags of objects and the topics of goals.
[[nodiscard]] std::vector<std::string_view> words_under(const Snapshot& snapshot,
                                                        compiler::catalog::NameKind kind,
                                                        std::string_view key);

/// The named things that refer to the one at `thing`, each once.
[[nodiscard]] std::vector<Address> users_of(const Snapshot& snapshot, const Address& thing);

}  // namespace mien::editor::forms
