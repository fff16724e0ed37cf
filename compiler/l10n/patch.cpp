#include "compiler/l10n/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "compiler/l10n/place.hpp"
#include "compiler/l10n/sheet.hpp"

// Patching goes in rounds, each planned on one parse. A write at an anchor also reaches the
// anchor's other users, so every round compares all items with what they should say and writes what
// is off. Users that are given the same translation therefore go on sharing it.

namespace mien::compiler::l10n {
namespace {

/// Each round gets past one more level of aliases.
constexpr std::size_t max_rounds = std::size_t{2} * yaml::max_depth;

/// An item's own texts, by language.
using Versions = std::map<std::string, std::string>;

/// A bare name also serves `tag`, which may not be listed yet.
Versions versions_of(const catalog::Model& model, const Item& item, const std::string& tag) {
  Versions versions;
  for (const auto& [language, node] : written_texts(model, item)) {
    versions.emplace(language, node->text);
    if (item.text == nullptr || !item.text->serves_every_language) continue;
    versions.emplace(tag, node->text);
    for (const catalog::Language& listed : model.languages.listed) {
      versions.emplace(listed.tag.value, node->text);
    }
  }
  return versions;
}

/// Whether the way to a value passes through an alias or a merge, or a merge may yet bring it.
bool is_borrowed(const yaml::Node& root, const edit::Path& path) {
  const yaml::Node* node = &root;
  for (const edit::Step& step : path) {
    const yaml::Node* child = edit::find(*node, {step});
    if (child == nullptr) {
      return std::any_of(node->entries.begin(), node->entries.end(),
                         [](const yaml::Entry& entry) { return entry.merged; });
    }
    if (child->alias_of != nullptr || child->parent != node) return true;
    node = child;
  }
  return false;
}

/// The edits of one round.
class Round {
 public:
  explicit Round(const ParsedCatalog& catalog)
      : catalog_(catalog), edits_(catalog.sources.size()) {}

  [[nodiscard]] const yaml::Node& root(const std::string& file) const {
    return catalog_.trees[position(file)].root();
  }

  /// Takes an operation, or several Sets. What touches an earlier edit is left for the next round.
  /// A new section `may_adjoin` the last text of a file, which saves that round.
  void add(const std::string& file, const auto& operation, bool may_adjoin = false) {
    std::multimap<std::uint32_t, Edit>& taken = edits_[position(file)];
    const std::vector<Edit> edits = edit::plan(root(file), operation);
    for (const Edit& one : edits) {
      const auto after = taken.upper_bound(one.span.end);
      if (after == taken.begin()) continue;
      const std::uint32_t end = std::prev(after)->second.span.end;
      if (end > one.span.begin || (end == one.span.begin && !may_adjoin)) return;
    }
    for (const Edit& one : edits) taken.emplace(one.span.begin, one);
  }

  [[nodiscard]] Sources patched() const {
    Sources sources = catalog_.sources;
    for (std::size_t file = 0; file < sources.size(); ++file) {
      if (edits_[file].empty()) continue;
      std::vector<Edit> edits;
      for (const auto& [begin, one] : edits_[file]) edits.push_back(one);
      const Source& old = *catalog_.sources[file];
      sources[file] = std::make_shared<const Source>(
          old.name(), encode(edit::patched(old, edits), old.encoding()));
    }
    return sources;
  }

 private:
  /// With no name, the file that has the catalog's other settings.
  [[nodiscard]] std::size_t position(const std::string& file) const {
    for (std::size_t at = 0; at < edits_.size(); ++at) {
      if (catalog_.sources[at]->name() == file) return at;
    }
    for (const char* key : {"languages", "mien"}) {
      for (std::size_t at = 0; at < edits_.size(); ++at) {
        if (catalog_.trees[at].root().find(key) != nullptr) return at;
      }
    }
    return 0;
  }

  const ParsedCatalog& catalog_;
  /// For each file, by where they begin.
  std::vector<std::multimap<std::uint32_t, Edit>> edits_;
};

struct Correction {
  TextPlace place;
  edit::Operation operation;
};

/// The next step from what an item says to what it should.
std::optional<Correction> correction_of(const catalog::Model& model, const Item& item,
                                        const Versions& actual, const Versions& wanted) {
  for (const auto& [tag, text] : actual) {
    if (wanted.contains(tag)) continue;
    const TextPlace place = place_of(model, item, tag);
    if (item.text == nullptr || !item.name_form.empty())
      return Correction{place, edit::Erase{place.path}};
    // A key that comes through a merge cannot be erased, so the text is written anew.
    std::vector<std::pair<std::string, edit::Value>> entries;
    for (const auto& [language, kept] : wanted) entries.emplace_back(language, edit::scalar(kept));
    return Correction{place, edit::Set{item.path, edit::map(std::move(entries), true)}};
  }
  for (const auto& [tag, text] : wanted) {
    const auto found = actual.find(tag);
    if (found != actual.end() && found->second == text) continue;
    const TextPlace place = place_of(model, item, tag);
    return Correction{place, write_at(place, text)};
  }
  return std::nullopt;
}

/// Nothing once `tag` is listed and every item says what it should.
std::optional<Sources> next_round(const ParsedCatalog& catalog, const std::string& tag,
                                  const std::unordered_map<std::string, Versions>& wanted) {
  const catalog::Model& model = catalog.model;
  Round round(catalog);
  std::vector<Correction> direct;
  std::vector<Correction> borrowed;
  for (const Item& item : list_items(model)) {
    const auto versions = wanted.find(item.key);
    if (versions == wanted.end()) continue;
    auto correction = correction_of(model, item, versions_of(model, item, tag), versions->second);
    if (!correction) continue;
    const TextPlace& place = correction->place;
    (is_borrowed(round.root(place.file), place.path) ? borrowed : direct)
        .push_back(std::move(*correction));
  }
  if (direct.empty() && borrowed.empty() && is_listed(model, tag)) return std::nullopt;

  // Planned apart, two parts of a phrasing might each make the map that holds them.
  std::map<std::string, std::vector<edit::Set>> phrasing;
  for (const Correction& one : direct.empty() ? borrowed : direct) {
    const auto* set = std::get_if<edit::Set>(&one.operation);
    if (set != nullptr && set->path.front() == edit::Step("phrasing")) {
      phrasing[one.place.file].push_back(*set);
    } else {
      round.add(one.place.file, one.operation);
    }
  }
  if (!is_listed(model, tag)) round.add("", add_language(model, tag), true);
  for (const auto& [file, sets] : phrasing) round.add(file, std::span(sets), true);
  return round.patched();
}

void refuse_new_errors(const ParsedCatalog& before, const ParsedCatalog& after) {
  std::multiset<std::string> known;
  for (const Diagnostic& error : before.errors) known.insert(error.location.file + error.code);
  for (const Diagnostic& error : after.errors) {
    if (!known.extract(error.location.file + error.code).empty()) continue;
    throw Fault(fmt::format("the translations would break {} at `{}`: {}", error.location.file,
                            error.path, error.message));
  }
}

std::unique_ptr<ParsedCatalog> patch_in_rounds(const ParsedCatalog& before, const std::string& tag,
                                               const Translations& translations) {
  std::unordered_map<std::string, Versions> wanted;
  for (const Item& item : list_items(before.model)) {
    wanted[item.key] = versions_of(before.model, item, tag);
  }
  for (const auto& [key, text] : translations) wanted[key][tag] = text;
  // A form needs its name in the same language.
  for (const Item& item : list_items(before.model)) {
    if (item.name_form.empty() || !translations.contains(item.key)) continue;
    const TextPlace place = place_of(before.model, item, tag);
    if (!place.new_form.empty())
      wanted[item.key.substr(0, item.key.rfind('.'))].try_emplace(tag, place.name);
  }

  std::unique_ptr<ParsedCatalog> latest;
  const ParsedCatalog* current = &before;
  for (std::size_t round = 0; round < max_rounds; ++round) {
    std::optional<Sources> sources = next_round(*current, tag, wanted);
    if (!sources) {
      refuse_new_errors(before, *current);
      return latest;
    }
    if (*sources == current->sources) break;
    latest = std::make_unique<ParsedCatalog>(std::move(*sources));
    current = latest.get();
    if (!is_listed(current->model, tag)) break;
  }
  refuse_new_errors(before, *current);
  throw Fault(
      "the translations cannot be written without changing other texts; write out the "
      "aliases among the catalog's texts");
}

}  // namespace

std::unique_ptr<ParsedCatalog> with_translations(const ParsedCatalog& before,
                                                 const std::string& tag,
                                                 const Translations& translations) {
  try {
    return patch_in_rounds(before, tag, translations);
  } catch (const edit::Refusal& refusal) {
    throw Fault(refusal.what());
  }
}

ParsedCatalog::ParsedCatalog(Sources files) : sources(std::move(files)) {
  Report report;
  std::vector<const yaml::Node*> roots;
  for (const auto& source : sources) {
    roots.push_back(&trees.emplace_back(yaml::Tree::parse(*source, report)).root());
  }
  model = catalog::build_model(roots, report);
  errors = report.take();
  std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::error; });
}

void ParsedCatalog::require_readable() const {
  for (const Diagnostic& error : errors) {
    const bool hides_texts = error.code == name(Code::syntax) ||
                             error.code == name(Code::encoding) || error.code == name(Code::limit);
    if (!hides_texts && !error.path.starts_with("languages")) continue;
    throw Fault(fmt::format("mend the catalog first: {}:{}: {}", error.location.file,
                            error.location.line, error.message));
  }
}

}  // namespace mien::compiler::l10n
