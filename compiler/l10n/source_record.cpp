#include "compiler/l10n/source_record.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "compiler/l10n/sheet.hpp"
#include "compiler/text/files.hpp"

namespace mien::compiler::l10n {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view record_folder = ".mien-sources";
constexpr std::string_view record_extension = ".jsonl";

void write_if_changed(const fs::path& file, std::string_view bytes) {
  if (fs::exists(file) && with_lf(read_file(file, max_file_size)) == bytes) return;
  fs::create_directories(file.parent_path());
  write_file(file, bytes);
}

std::vector<std::string> record_fields(std::string_view line) {
  const nlohmann::ordered_json fields = nlohmann::ordered_json::parse(line, nullptr, false);
  const auto is_text = [](const nlohmann::ordered_json& field) { return field.is_string(); };
  if (!fields.is_array() || !std::all_of(fields.begin(), fields.end(), is_text)) return {};
  return fields.get<std::vector<std::string>>();
}

}  // namespace

/// Brings one language's lines up to date, a text at a time.
class SourceRecord::Reviewer {
 public:
  Reviewer(Texts& texts, const std::unordered_set<std::string_view>& keys) : texts_(texts) {
    for (const auto& [key, lines] : texts) {
      if (keys.contains(key)) continue;
      for (const Line& line : lines) vanished_.emplace(line.stamp, key);
    }
  }

  /// `now` pairs the text's translation with today's source. Null unless it is outdated.
  const std::string* former_source(const std::string& key, Line now,
                                   const Confirmation* confirmation) {
    std::vector<Line>& lines = texts_[key];
    const auto is_about = [&](const Line& line) {
      return line.stamp == now.stamp && line.source_language == now.source_language;
    };
    const auto fits = [&](const Line& line) { return trimmed(line.source) == trimmed(now.source); };
    if (std::none_of(lines.begin(), lines.end(), is_about)) follow_rename(now.stamp, lines);

    const Line* former = nullptr;
    bool is_current = false;
    for (Line& line : lines) {
      line.file = now.file;
      if (!is_about(line)) continue;
      former = &line;
      is_current = is_current || fits(line);
    }
    if (former != nullptr && confirmation == nullptr) return is_current ? nullptr : &former->source;

    if (confirmation != nullptr) now.origin = confirmation->origin;
    if (former != nullptr && now.origin.empty()) now.origin = former->origin;
    // Typing in the editor passes through a translation for each keystroke.
    std::erase_if(lines, [&](const Line& line) {
      return is_about(line) || (!line.is_saved && line.origin.empty() && fits(line));
    });
    lines.push_back(std::move(now));
    return nullptr;
  }

  void drop_renamed() {
    for (const std::string& key : renamed_) texts_.erase(key);
  }

 private:
  /// A key that is gone, and had the same translation, is taken for the text's former key.
  void follow_rename(const std::string& stamp, std::vector<Line>& lines) {
    const auto [first, end] = vanished_.equal_range(stamp);
    for (auto match = first; match != end; ++match) {
      const bool is_first_heir = renamed_.insert(match->second).second;
      for (const Line& line : texts_.at(match->second)) {
        if (is_first_heir || line.stamp == stamp) lines.push_back(line);
      }
    }
  }

  Texts& texts_;
  /// Keys that the catalog no longer has, by their translations' stamps.
  std::multimap<std::string, std::string> vanished_;
  std::set<std::string> renamed_;
};

SourceRecord::SourceRecord(const fs::path& catalog)
    : catalog_(catalog), home_(fs::is_directory(catalog) ? catalog : catalog.parent_path()) {}

std::vector<fs::path> SourceRecord::files() const {
  const fs::path folder = home_ / record_folder;
  if (!fs::is_directory(folder)) return {};
  std::vector<fs::path> found{folder};
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() == record_extension && entry.is_regular_file()) {
      found.push_back(entry.path());
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

void SourceRecord::load() {
  for (const fs::path& file : files()) {
    if (file.extension() == record_extension) load_language(file);
  }
}

bool SourceRecord::is_foreign(const std::string& file) const {
  std::error_code absent;
  return catalog_ != home_ && file != catalog_.filename().string() &&
         fs::is_regular_file(home_ / file, absent);
}

void SourceRecord::load_language(const fs::path& file) {
  Language& language = languages_[file.stem().string()];
  language.foreign_lines.clear();
  Texts read;
  const std::string text = with_lf(Source("", read_file(file, max_file_size)).text());
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::vector<std::string> fields = record_fields(line);
    if (fields.size() != 6) continue;
    if (is_foreign(fields[5])) {
      language.foreign_lines.emplace(line);
    } else {
      read[fields[0]].push_back({fields[1], fields[2], fields[3], fields[4], fields[5], true});
    }
  }
  for (auto& [key, lines] : read) {
    std::vector<Line>& known = language.texts[key];
    for (const Line& line : lines) {
      std::erase_if(known, [&](const Line& old) { return old.stamp == line.stamp; });
    }
    known.insert(known.end(), lines.begin(), lines.end());
  }
}

void SourceRecord::save() {
  const fs::path folder = home_ / record_folder;
  for (auto& [tag, language] : languages_) {
    std::set<std::string> sorted = language.foreign_lines;
    for (auto& [key, lines] : language.texts) {
      for (Line& line : lines) {
        const nlohmann::ordered_json fields{key,         line.stamp,  line.source_language,
                                            line.source, line.origin, line.file};
        sorted.insert(
            fields.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
        line.is_saved = true;
      }
    }
    std::string text;
    for (const std::string& line : sorted) text += line + '\n';
    write_if_changed(folder / (tag + std::string(record_extension)), text);
  }
  if (!languages_.empty() && !fs::exists(folder / ".gitattributes")) {
    write_file(
        folder / ".gitattributes",
        "# Mien notes here which source each translation was made from. Commit this folder.\n"
        "*.jsonl merge=union linguist-generated\n");
  }
}

Outdated SourceRecord::review(const catalog::Model& model,
                              std::span<const Confirmation> confirmations) {
  const std::vector<Item> items = list_items(model);
  std::unordered_set<std::string_view> keys;
  for (const Item& item : items) keys.insert(item.key);
  std::map<std::pair<std::string_view, std::string_view>, const Confirmation*> confirmed;
  for (const Confirmation& one : confirmations) confirmed[{one.language, one.key}] = &one;

  Outdated outdated;
  std::map<std::string, Reviewer> reviewers;
  std::unordered_map<const Source*, std::string> file_names;
  for (const Item& item : items) {
    const Cell source = cell_of(model, item, source_tag(model));
    if (source.origin == Cell::Origin::missing && item.name_form.empty()) continue;
    for (const auto& [tag, node] : written_texts(model, item)) {
      if (tag == source_tag(model) || tag == source.language) continue;
      const auto [file, is_new] = file_names.try_emplace(node->span.source);
      if (is_new) {
        const fs::path path = node->span.source->name();
        file->second = path.lexically_relative(home_ / "").generic_string();
      }
      Reviewer& reviewer = reviewers.try_emplace(tag, languages_[tag].texts, keys).first->second;
      const auto confirmation = confirmed.find({tag, item.key});
      const std::string* former = reviewer.former_source(
          item.key,
          {stamp_of(node->text), source_tag(model), with_lf(source.text), "", file->second},
          confirmation != confirmed.end() ? confirmation->second : nullptr);
      if (former != nullptr) outdated[{tag, item.key}] = *former;
    }
  }
  for (auto& [tag, reviewer] : reviewers) reviewer.drop_renamed();
  return outdated;
}

const std::string* SourceRecord::origin_of(const std::string& language, const std::string& key,
                                           std::string_view translation) const {
  const auto texts = languages_.find(language);
  if (texts == languages_.end()) return nullptr;
  const auto lines = texts->second.texts.find(key);
  if (lines == texts->second.texts.end()) return nullptr;
  const std::string stamp = stamp_of(translation);
  for (const Line& line : lines->second) {
    if (line.stamp == stamp) return &line.origin;
  }
  return nullptr;
}

}  // namespace mien::compiler::l10n
