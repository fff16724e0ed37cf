#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/l10n/import.hpp"
#include "compiler/l10n/items.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/text/language_tags.hpp"

namespace mien::compiler::l10n {
namespace {

/// Among the listed languages and `other`, which may be empty. Empty if none matches.
std::string matching_language(const catalog::Model& model, std::string_view tag,
                              const std::string& other = {}) {
  std::vector<std::string> tags;
  for (const catalog::Language& listed : model.languages.listed) tags.push_back(listed.tag.value);
  if (!other.empty() && !is_listed(model, other)) tags.push_back(other);
  std::string standard = parse_language(tag).value;
  if (std::count(tags.begin(), tags.end(), standard) > 0) return standard;
  const auto match = match_language(tags, tag);
  return match ? tags[*match] : "";
}

/// The listed language that `tag` is just another name for, if any.
std::string same_language(const catalog::Model& model, std::string_view tag) {
  const std::string standard = parse_language(tag).value;
  std::string match = matching_language(model, tag);
  if (match.empty() || standard.empty() || match == standard) return match;
  const bool is_kin = standard.starts_with(match + '-') || match.starts_with(standard + '-');
  return !is_kin && match_language({&standard, 1}, match) ? match : "";
}

/// The catalog's language that `de.csv`, `village.de.csv` or `village_pt-BR.csv` is named after.
std::string language_in_name(const catalog::Model& model, const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  for (std::size_t at = 0; at < stem.size(); ++at) {
    if (at > 0 && std::string_view("._- ").find(stem[at - 1]) == std::string_view::npos) continue;
    std::string tag = same_language(model, stem.substr(at));
    if (!tag.empty()) return tag;
  }
  return {};
}

/// What the file itself says. Empty if it says nothing, or nothing that is a tag.
std::string stated_language(const catalog::Model& model, const Sheet& sheet,
                            const std::string& expected) {
  if (sheet.language.empty()) return {};
  const std::string standard = parse_language(sheet.language).value;
  const std::string match = matching_language(model, sheet.language, expected);
  // A file in `en_GB` must not reword a source in `en`.
  const bool is_regional_source =
      match == source_tag(model) && match != expected && standard.starts_with(match + '-');
  return match.empty() || is_regional_source ? standard : match;
}

}  // namespace

std::string language_meant(const catalog::Model& model, std::string_view tag) {
  const Parsed<std::string> standard = parse_language(tag);
  if (standard.fault) {
    throw std::invalid_argument(
        fmt::format("{} is not a language tag; {}", cite(tag), standard.fault->advice));
  }
  const std::string listed = same_language(model, tag);
  return listed.empty() ? standard.value : listed;
}

std::string file_language(const catalog::Model& model, const std::filesystem::path& file,
                          const Sheet& sheet, const std::string& given) {
  const bool is_po = import_format(file) == Format::po;
  const std::string exported = parse_language(sheet.exported_for).value;
  // No tool rewrites the tag in a sheet's notes, so it is as exact as one that a person gives.
  std::string stated = is_po || exported.empty()
                           ? stated_language(model, sheet, given.empty() ? exported : given)
                           : language_meant(model, exported);
  if (stated.empty() && !sheet.language.empty() && (given.empty() || !is_po)) {
    throw UnclearLanguage(fmt::format("the file gives its language as {}, which is not one tag",
                                      cite(sheet.language)));
  }
  if (!given.empty()) {
    if (stated.empty() || stated == given) return given;
    throw UnclearLanguage(
        fmt::format("the file says that it is in `{}`, not in `{}`", stated, given));
  }
  if (stated.starts_with(exported + '-')) {
    throw UnclearLanguage(fmt::format(
        "the file was exported for `{}`, but its header now says `{}`", exported, stated));
  }
  std::string named = is_po ? "" : language_in_name(model, file);
  if (stated.empty() && named.empty()) throw UnclearLanguage("the file does not say its language");
  if (stated.empty()) return named;
  if (named.empty() || named == stated) return stated;
  throw UnclearLanguage(
      fmt::format("the file's name says `{}`, but it was exported for `{}`", named, stated));
}

}  // namespace mien::compiler::l10n
