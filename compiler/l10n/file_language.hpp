#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "compiler/core/model.hpp"
#include "compiler/l10n/sheet.hpp"

namespace mien::compiler::l10n {

/// It takes a person to say which language a file is in. what() tells why.
class UnclearLanguage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The language that a person means by a tag: a listed one under another name (`zh_CN` for
/// `zh-Hans`), or else the tag in standard form. So `de-AT` beside `de` is a language of its own.
/// Throws std::invalid_argument if it is no tag.
[[nodiscard]] std::string language_meant(const catalog::Model& model, std::string_view tag);

/// The language of a translator's file. `given` is from language_meant(), or empty.
[[nodiscard]] std::string file_language(const catalog::Model& model,
                                        const std::filesystem::path& file, const Sheet& sheet,
                                        const std::string& given);

}  // namespace mien::compiler::l10n
