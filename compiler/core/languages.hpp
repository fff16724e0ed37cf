#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;

inline constexpr std::string_view languages_key = "languages";

struct Language {
  /// It has no node when it is the default.
  Read<std::string> tag;
  /// The numbers of its own tag and then of its parents', nearest first.
  std::vector<std::uint32_t> lineage;
  /// The numbers of parents in another script. Their texts are only a last resort.
  std::vector<std::uint32_t> other_scripts;
};

struct Languages {
  /// Never empty once the catalog is read. The first is the source language.
  std::vector<Language> listed;
  /// A number for each tag that a text may be written in: those listed, and their parents.
  std::unordered_map<std::string, std::uint32_t> numbers;
  /// The `languages` list, if there is one.
  const yaml::Node* node = nullptr;
  /// The list has an error, so missing and unlisted languages are not reported too.
  bool uncertain = false;
  /// The edit that adds a language puts it between these two texts, at this place.
  struct Insertion {
    Span at;
    std::string before;
    std::string after;
  };
  std::optional<Insertion> insertion;
};

/// `pt` for `pt-BR`. Nothing for `pt`, nor for `zh-TW`, since `zh` is in another script.
[[nodiscard]] std::string_view parent_tag(std::string_view tag);

void read_languages(const Slot& slot, Model& model);

/// Supplies the default and numbers the tags.
void finish_languages(Model& model, Report& report);

/// The position of the language that a game would get for `tag`. Nothing unless the tag or a parent
/// of it is listed.
[[nodiscard]] std::optional<std::size_t> nearest_listed(const Languages& languages,
                                                        std::string_view tag);

[[nodiscard]] std::vector<std::string> listed_tags(const Languages& languages);

void report_unlisted(const Languages& languages, const Read<std::string>& tag,
                     const UnreadText& unread, Report& report);

}  // namespace mien::compiler::catalog
