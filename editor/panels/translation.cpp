#include "editor/panels/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "compiler/l10n/export.hpp"
#include "compiler/text/files.hpp"
#include "editor/panels/translation_language.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor {
namespace {

namespace l10n = compiler::l10n;
using TranslationOutcome = TranslationDialogs::Outcome;

l10n::ParsedCatalog catalog_for_translation(const Snapshot& snapshot) {
  compiler::Sources sources;
  for (const auto& file : snapshot.files) {
    if (!file->is_scenario) sources.push_back(file->source);
  }
  return l10n::ParsedCatalog(std::move(sources));
}

TranslationOutcome export_for_translator(const Snapshot& snapshot,
                                         const std::filesystem::path& file,
                                         const std::string& tag) {
  const l10n::ParsedCatalog catalog = catalog_for_translation(snapshot);
  catalog.require_readable();
  const l10n::Sheet sheet = l10n::export_sheet(catalog.model, snapshot.outdated,
                                               l10n::language_meant(catalog.model, tag));
  l10n::write_export(sheet, file);
  return {.title = "Exported " + language_title(sheet.language),
          .text = fmt::format("{} has {} of {} texts left to translate.", file.string(),
                              sheet.untranslated(), sheet.entries.size())};
}

TranslationOutcome import_from_translator(const Snapshot& snapshot,
                                          const std::filesystem::path& file,
                                          const l10n::ImportOptions& options) {
  const l10n::ParsedCatalog catalog = catalog_for_translation(snapshot);
  l10n::SourceRecord record(snapshot.path);
  record.load();
  record.review(catalog.model);
  const l10n::Import import =
      l10n::plan_import(catalog, record, snapshot.outdated, file,
                        compiler::read_file(file, compiler::max_file_size), options);
  TranslationOutcome outcome{
      .title = (import.confirmations.empty() ? "Nothing new in " : "Imported ") +
               language_title(import.language),
      .text =
          import.summary() + (import.adds_language ? ". The language is new to the catalog." : "."),
      .has_conflicts = import.has_conflicts,
      .skipped = import.skipped,
      .change = {.label = "Import translations", .confirmations = import.confirmations}};
  l10n::Translations taken = import.taken;
  for (const l10n::EntryNotice& one : import.replaced) taken[one.key] += " (" + one.reason + ')';
  outcome.taken = {taken.begin(), taken.end()};
  for (std::size_t at = 0; import.after && at < catalog.sources.size(); ++at) {
    const auto& source = import.after->sources[at];
    if (source == catalog.sources[at]) continue;
    outcome.change.steps.emplace_back(ReplaceText{source->name(), std::string(source->text())});
  }
  return outcome;
}

TranslationOutcome exchange_texts(bool is_import, const std::shared_ptr<const Snapshot>& snapshot,
                                  const std::filesystem::path& file,
                                  const l10n::ImportOptions& options) {
  TranslationOutcome failure{.title = is_import ? "Nothing was imported" : "Nothing was exported",
                             .failed = true};
  try {
    return is_import ? import_from_translator(*snapshot, file, options)
                     : export_for_translator(*snapshot, file, options.language);
  } catch (const l10n::UnclearLanguage& doubt) {
    failure.text = fmt::format("{}: {}.", file.filename().string(), doubt.what());
    failure.needs_language = true;
  } catch (const std::filesystem::filesystem_error& error) {
    failure.text = fmt::format("{}: {}.", error.path1().string(), error.code().message());
  } catch (const std::exception& error) {
    failure.text = error.what();
  }
  return failure;
}

void draw_import_line(ui::Icon icon, ImU32 color, std::string_view key, std::string_view words) {
  using ui::em;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::Dummy({width, em(2.4F)});
  ui::tooltip(words);
  ui::draw_icon(list, {at.x + em(0.6F), at.y + em(0.6F)}, em(1), icon, color);
  ui::draw_text(list, {at.x + em(1.6F), at.y}, ui::palette().text, key, width - em(1.6F));
  ui::draw_text(list, {at.x + em(1.6F), at.y + em(1.2F)}, ui::palette().muted, words,
                width - em(1.6F));
}

/// What was skipped comes first, since that is what needs a person.
void draw_import_lines(const TranslationOutcome& outcome) {
  const std::size_t count = outcome.skipped.size() + outcome.taken.size();
  if (count == 0) return;
  const float line = ui::em(2.4F) + ImGui::GetStyle().ItemSpacing.y;
  ImGui::Spacing();
  ImGui::BeginChild("entries", {0, line * std::min(static_cast<float>(count), 6.5F)});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), line);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const auto at = static_cast<std::size_t>(row);
      if (at >= outcome.skipped.size()) {
        const auto& [key, text] = outcome.taken[at - outcome.skipped.size()];
        draw_import_line(ui::Icon::check, ui::palette().success, key, text);
        continue;
      }
      const l10n::EntryNotice& skip = outcome.skipped[at];
      draw_import_line(ui::Icon::warning, ui::palette().warning,
                       skip.line == 0 ? skip.key : fmt::format("Line {}: {}", skip.line, skip.key),
                       skip.reason);
    }
  }
  ImGui::EndChild();
}

}  // namespace

void TranslationDialogs::start_export() {
  if (stage_ != Stage::closed) return;
  is_import_ = false;
  stage_ = Stage::options;
}

void TranslationDialogs::start_import() {
  if (stage_ != Stage::closed) return;
  is_import_ = true;
  overwrites_ = false;
  tag_.clear();
  stage_ = Stage::start_file;
}

void TranslationDialogs::draw(Workspace& workspace) {
  const Stage before = stage_;
  if (before == Stage::options) draw_options(workspace);
  if (before == Stage::start_file || before == Stage::file) draw_file(workspace);
  if (before == Stage::language) draw_language(workspace);
  if (before == Stage::working) draw_working(workspace);
  if (before == Stage::report) draw_report(workspace);
  if (stage_ != before) ui::keep_drawing();
}

void TranslationDialogs::draw_options(Workspace& workspace) {
  if (!ui::begin_question("export texts", "Export for a translator")) return;
  tag_ = ask_for_language(typed_tag_, workspace.snapshot().model, ListedLanguage::offered);
  ImGui::Spacing();
  if (ui::option("Spreadsheet (CSV)", "For Excel, Google Sheets or LibreOffice.", !as_po_))
    as_po_ = false;
  if (ui::option("gettext (PO)", "For Poedit and other translation tools.", as_po_)) as_po_ = true;
  const auto answer =
      ui::end_question({{"Export…", ui::ButtonStyle::primary, ui::Key::enter, !tag_.empty()},
                        {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (answer) stage_ = answer == 0U ? Stage::start_file : Stage::closed;
}

void TranslationDialogs::draw_file(Workspace& workspace) {
  if (std::exchange(stage_, Stage::file) == Stage::start_file) {
    using Mode = ui::FileDialog::Mode;
    const std::filesystem::path& near = file_.empty() ? workspace.snapshot().path : file_;
    std::error_code absent;
    const auto folder = std::filesystem::is_directory(near, absent) ? near : near.parent_path();
    const std::string extension = as_po_ ? ".po" : ".csv";
    if (is_import_) {
      file_dialog_.open(Mode::open_file, "Import translations", folder,
                        {".po", ".csv", ".tsv", ".txt"});
    } else {
      file_dialog_.open(Mode::save, "Export for a translator", folder / (tag_ + extension),
                        {extension});
    }
  }
  if (const auto chosen = file_dialog_.draw()) {
    file_ = *chosen;
    stage_ = Stage::working;
  } else if (!file_dialog_.is_open()) {
    stage_ = Stage::closed;
  }
}

void TranslationDialogs::draw_language(Workspace& workspace) {
  if (!ui::begin_question("import language", "Which language is it in?")) return;
  ui::wrapped(outcome_.text);
  tag_ = ask_for_language(typed_tag_, workspace.snapshot().model, ListedLanguage::offered);
  const auto answer =
      ui::end_question({{"Import", ui::ButtonStyle::primary, ui::Key::enter, !tag_.empty()},
                        {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (answer) stage_ = answer == 0U ? Stage::working : Stage::closed;
}

void TranslationDialogs::draw_working(Workspace& workspace) {
  if (!ui::begin_question("exchanging texts", is_import_ ? "Importing…" : "Exporting…")) return;
  ui::text(file_.filename().string(), ui::palette().muted);
  ui::draw_again_in(0.03);
  const bool is_settled = !workspace.view.busy;
  if (is_settled && !work_.valid()) {
    revision_ = workspace.snapshot().revision;
    work_ = std::async(std::launch::async, exchange_texts, is_import_, workspace.view.snapshot,
                       file_, l10n::ImportOptions{tag_, overwrites_});
  } else if (is_settled && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    outcome_ = work_.get();
    // A file may have been reloaded meanwhile; the next frame then starts over from its new text.
    if (revision_ == workspace.snapshot().revision) {
      if (!outcome_.change.confirmations.empty())
        workspace.document.apply(std::move(outcome_.change));
      if (outcome_.needs_language) typed_tag_.clear();
      stage_ = outcome_.needs_language ? Stage::language : Stage::report;
      ImGui::CloseCurrentPopup();
    }
  }
  ui::end_question({});
}

void TranslationDialogs::draw_report(Workspace& workspace) {
  if (!ui::begin_question("exchanged texts", outcome_.title)) return;
  ui::wrapped(outcome_.text, outcome_.failed ? ui::palette().error : 0);
  draw_import_lines(outcome_);
  const bool escaped = ui::pressed(ui::Key::escape);
  if (escaped) ImGui::CloseCurrentPopup();
  const ui::Answer done{"Done", ui::ButtonStyle::primary, ui::Key::enter};
  const ui::Answer undo{.label = "Undo the import", .enabled = !outcome_.taken.empty()};
  const auto answer = outcome_.has_conflicts ? ui::end_question({done, undo, {"Let the file win"}})
                      : undo.enabled         ? ui::end_question({done, undo})
                                             : ui::end_question({done});
  if (answer == 1U) workspace.document.undo();
  overwrites_ = answer == 2U;
  if (answer || escaped) stage_ = overwrites_ ? Stage::working : Stage::closed;
}

}  // namespace mien::editor
