#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "compiler/core/reference.hpp"
#include "compiler/shape/slot.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// The words in the parts of files that errors have made unreadable. Any of them may be a
/// declaration, so an unknown name that is among them is not reported as a second error.
class UnreadText {
 public:
  /// Adds the words that the readers will skip in a file: all of it, or its misspelt, repeated and
  /// malformed sections.
  void add_file(const yaml::Node& root);

  [[nodiscard]] bool may_declare(std::string_view word) const;

 private:
  void add_words(std::string_view text);

  std::unordered_set<std::string_view> words_;
  /// A file's bytes could not be decoded, so its words are not known.
  bool undecoded_ = false;
};

using Name = Read<std::string_view>;

/// Reads a list of ids, or a slot that may also hold just one.
[[nodiscard]] std::vector<Name> read_names(const Slot& slot);

[[nodiscard]] std::vector<std::string_view> spelled(std::span<const Name> names);

/// Words that are numbered as they first appear: tags, topics, roles and a machine's states.
class WordList {
 public:
  std::uint32_t add(std::string_view word) {
    const auto [entry, is_new] =
        numbers_.try_emplace(word, static_cast<std::uint32_t>(words_.size()));
    if (is_new) words_.push_back(word);
    return entry->second;
  }

  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view word) const {
    const auto entry = numbers_.find(word);
    if (entry == numbers_.end()) return std::nullopt;
    return entry->second;
  }

  [[nodiscard]] const std::vector<std::string_view>& all() const { return words_; }

 private:
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  std::vector<std::string_view> words_;
};

struct Declaration {
  /// It has no node if it is built in.
  Name name;
  /// The map that describes it, if there is one.
  const yaml::Node* record = nullptr;
};

/// The names of a catalog, in all of its files. Each kind's are numbered as they are declared.
class Names {
 public:
  /// Reports a name that is taken or reserved. False if it gets no number: it is empty, or a
  /// repeat within its kind. A built-in name has no node.
  bool declare(NameKind kind, const Name& name, const yaml::Node* record, Report& report);
  /// Declares `thing.name`, and appends the thing if that gets a number.
  template <class Thing>
  void add(NameKind kind, Thing thing, std::vector<Thing>& things, Report& report) {
    if (declare(kind, thing.name, thing.node, report)) things.push_back(std::move(thing));
  }

  [[nodiscard]] std::optional<std::uint32_t> find(NameKind kind, std::string_view name) const;
  [[nodiscard]] std::span<const std::string_view> all(NameKind kind) const;
  [[nodiscard]] std::span<const Declaration> declarations(NameKind kind) const;
  /// The kind that has this name already, if a new `kind` with the same name would clash with it.
  [[nodiscard]] std::optional<NameKind> taken_by(NameKind kind, std::string_view name) const;

  /// The character with this name, unless the name means something else in conditions.
  [[nodiscard]] std::optional<std::uint32_t> character_as_target(std::string_view name) const;

  /// Looks a use of a name up, and records it if it is declared.
  std::optional<std::uint32_t> refer(NameKind kind, const Name& name);
  /// The same, and reports it if it is not.
  std::optional<std::uint32_t> resolve(NameKind kind, const Name& name, const UnreadText& unread,
                                       Report& report);
  /// The numbers of those that are declared.
  std::vector<std::uint32_t> resolve_all(NameKind kind, std::span<const Name> names,
                                         const UnreadText& unread, Report& report);
  /// For a use that a condition has resolved.
  void record(const Reference& reference) { references_.push_back(reference); }
  void report_undeclared(const std::vector<NameKind>& kinds, const Name& name,
                         const UnreadText& unread, Report& report) const;

  [[nodiscard]] std::span<const Reference> references() const { return references_; }

 private:
  struct Declared {
    WordList names;
    std::vector<Declaration> declarations;
  };

  [[nodiscard]] const Declared& of(NameKind kind) const;
  void check_shared_name(NameKind kind, const Name& name, Report& report) const;

  std::array<Declared, name_kind_count> declared_;
  References references_;
};

/// Whether it is a keyword of conditions, which nothing that conditions name may be called.
[[nodiscard]] bool is_reserved(std::string_view name);

[[nodiscard]] std::string_view noun(NameKind kind);

/// Reports the second of two things that may stand only once, and names where the first is.
void report_duplicate(std::string_view what, const yaml::Node& first, const yaml::Node& second,
                      std::string_view advice, Report& report);

/// Sorted, and each number once.
[[nodiscard]] std::vector<std::uint32_t> ascending(std::vector<std::uint32_t> numbers);

}  // namespace mien::compiler::catalog
