#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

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

}  // namespace mien::compiler
