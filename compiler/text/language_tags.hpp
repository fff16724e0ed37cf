#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Language tags as stores, engines, systems and translators' tools write them: in any letter case,
// with `-` or `_`, a codeset (`pt_BR.UTF-8`), a modifier (`sr@latin`), an extension, a retired code
// (`iw`), or as one of Steam's names (`schinese`).

namespace mien::compiler {

/// The position of the one of `languages` that `tag` names, if there is just one. It is strict
/// enough to decide where a translator's file goes:
///
/// - The language and the script must agree, written or implied: `zh_CN` is `zh-Hans`, and `zh_TW`
///   is neither that nor `zh`.
/// - Two regions must agree, or the listed one must contain the tag's: `es_MX` is `es-419`, and
///   `pt_BR` is `pt` but never `pt-PT`.
/// - The closest wins, and a tie gives none: `pt` is `pt-BR`, unless `pt-PT` is listed too.
[[nodiscard]] std::optional<std::size_t> match_language(std::span<const std::string> languages,
                                                        std::string_view tag);

/// The position of the language that a reader of `tag` is best served with, by ICU's measure. It
/// may be another region's, or a related language.
[[nodiscard]] std::optional<std::size_t> nearest_language(std::span<const std::string> languages,
                                                          std::string_view tag);

/// Whether both are written in one script, as `zh` and `zh-CN` are, and `zh` and `zh-TW` are not.
[[nodiscard]] bool same_script(std::string_view a, std::string_view b);

/// As `LanguageAlias` in schemas/mien.fbs.
struct LanguageAlias {
  std::string tag;
  std::string modifier;
  std::size_t language = 0;
  bool fell_back = false;
};

/// What the runtime needs to agree with nearest_language() on all of ICU's locales and their other
/// spellings: only the tags for which dropping subtags would give another answer.
[[nodiscard]] std::vector<LanguageAlias> language_aliases(std::span<const std::string> languages);

}  // namespace mien::compiler
