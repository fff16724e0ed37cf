#include "editor/document/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "editor/document/disk.hpp"
#include "editor/document/draft.hpp"
#include "editor/document/validation.hpp"

namespace mien::editor {
namespace {

namespace fs = std::filesystem;

/// Does the work, and gives the cause if it is refused or the file system fails.
std::optional<std::string> cause_of_failure(const auto& work) {
  try {
    work();
    return std::nullopt;
  } catch (const edit::Refusal& refusal) {
    const std::string_view reason = refusal.what();
    return std::string(reason.substr(0, reason.find_last_not_of('.') + 1));
  } catch (const fs::filesystem_error& error) {
    return error.code().message();
  }
}

std::string name_or_count(const std::vector<std::string>& names, const CatalogLocation& location) {
  return names.size() == 1 ? location.short_name(names.front())
                           : fmt::format("{} files", names.size());
}

std::vector<fs::file_time_type> times_of(const std::vector<fs::path>& files) {
  std::vector<fs::file_time_type> times;
  times.reserve(files.size());
  for (const fs::path& file : files) times.push_back(fs::last_write_time(file));
  return times;
}

}  // namespace

Document::Document(const fs::path& path, const fs::path& recovery_folder)
    : location_(path),
      files_(open_catalog_files(location_)),
      recovery_(recovery_folder, path),
      record_(path) {
  // The scenarios come in as any new file does, so that an unreadable one is only a notice.
  check_disk();
  history_ = {};
  std::erase_if(notices_, [](const Notice& notice) { return !notice.failure; });
  recovery_is_behind_ = false;

  for (const fs::path& copy : recovery_.damaged()) {
    fail(fmt::format("A recovery copy is damaged. What is left of it is in {}.", copy.string()));
  }
  skip_needless_recovery();
}

std::shared_ptr<const Snapshot> Document::snapshot() {
  if (!snapshot_ || snapshot_->revision != revision_) {
    const auto review = [this](const compiler::catalog::Model& model) {
      return record_.review(model, std::exchange(confirmations_, {}));
    };
    snapshot_ = validate(location_.path(), parse_files(files_), revision_, snapshot_.get(), review);
  }
  return snapshot_;
}

DocumentView Document::view() {
  DocumentView view{.snapshot = snapshot(),
                    .recoverable = recovery_.found() != nullptr,
                    .undo_label = history_.undo_label(),
                    .redo_label = history_.redo_label()};
  for (const auto& [name, file] : files_) {
    if (file.modified()) view.modified.push_back(name);
    if (file.in_conflict()) view.conflicts.push_back(name);
  }
  return view;
}

std::vector<Notice> Document::take_notices() {
  return std::exchange(notices_, {});
}

bool Document::apply(const Change& change) {
  // The record must see the translations before a first change can reword their sources.
  if (!snapshot_) snapshot_ = snapshot();
  const ParsedFiles original = parse_files(files_);
  GestureTrail trail = trail_;
  Draft draft{location_, original, revision_, [this] { return snapshot(); },
              extend(trail, change, original, revision_)};
  const auto cause = cause_of_failure([&] {
    for (const Step& step : change.steps) carry_out(step, draft);
  });
  if (cause) {
    fail(fmt::format("Nothing was changed: {}.", *cause));
    return false;
  }

  Rewrites rewrites;
  for (const auto& [name, file] : draft.files) {
    if (file == files_[name].parsed) continue;
    rewrites[name] = compiler::encode(file->source->text(), file->source->encoding());
  }
  if (history_.commit(files_, std::move(rewrites), change.label, change.gesture)) {
    for (const auto& [name, file] : draft.files) files_[name].parsed = file;
    text_changed();
  }
  trail_ = std::move(trail);
  trail_.revision = revision_;
  if (!change.confirmations.empty()) confirm(change.confirmations);
  return true;
}

void Document::undo() {
  if (history_.undo(files_)) text_changed();
}

void Document::redo() {
  if (history_.redo(files_)) text_changed();
}

bool Document::save() {
  // Some tools put a file's time back, so only its bytes prove that it is safe to replace.
  for (auto& [name, file] : files_) file.stamp.reset();
  check_disk();
  history_.end_gesture();

  std::vector<std::string> saved;
  bool all_saved = true;
  for (auto& entry : files_) {
    const std::string& name = entry.first;
    if (!entry.second.modified()) continue;
    const auto cause = unreadable_.contains(name)
                           ? unreadable_.at(name)
                           : cause_of_failure([&] { save_file(name, entry.second); });
    if (cause) {
      fail(fmt::format("Could not save {}: {}. Your edits are still here.", name, *cause));
      all_saved = false;
    } else {
      saved.push_back(name);
    }
  }
  if (all_saved) save_record();
  if (all_saved && !saved.empty()) {
    notices_.push_back({.text = fmt::format("Saved {}.", name_or_count(saved, location_))});
  }
  update_recovery();
  return all_saved;
}

bool Document::build(const fs::path& blob) {
  check_disk();
  if (const auto cause = cause_of_failure([&] { write_blob(*snapshot(), blob); })) {
    fail(fmt::format("Could not build {}: {}.", blob.string(), *cause));
    return false;
  }
  notices_.push_back({.text = fmt::format("Built {}.", blob.string())});
  return true;
}

void Document::check_disk() {
  load_record();
  DiskChanges changes = find_disk_changes(location_, files_);
  for (const auto& [name, cause] : changes.unreadable) {
    if (!unreadable_.contains(name)) fail(fmt::format("Could not read {}: {}.", name, cause));
  }
  unreadable_ = std::move(changes.unreadable);
  if (changes.changed.empty()) return;

  Rewrites reloads;
  std::vector<std::string> reloaded;
  for (auto& [name, contents] : changes.changed) {
    OpenFile& file = files_[name];
    if (!file.modified()) {
      reloads[name] = contents;
      reloaded.push_back(name);
    }
    file.disk = std::move(contents);
    if (!file.modified()) file.base = file.disk;
  }
  recovery_is_behind_ = true;
  const std::string what = name_or_count(reloaded, location_);
  if (!history_.commit(files_, std::move(reloads), "Reload " + what)) return;
  text_changed();
  notices_.push_back({.text = fmt::format("Reloaded {}, which changed on disk.", what)});
}

void Document::resolve(const std::string& file, bool keep_mine) {
  const auto found = files_.find(file);
  if (found == files_.end() || !found->second.in_conflict()) return;
  if (keep_mine) {
    found->second.base = found->second.disk;
    recovery_is_behind_ = true;
  } else {
    history_.commit(files_, {{file, found->second.disk}}, "Reload " + location_.short_name(file));
    text_changed();
  }
}

bool Document::update_recovery() {
  UnsavedWork work;
  for (const auto& [name, file] : files_) {
    if (file.modified()) work.push_back({location_.short_name(name), file.mine, file.base});
  }
  return keep_for_recovery(work);
}

void Document::recover(bool restore) {
  if (recovery_.found() == nullptr) return;
  if (restore) restore_work(*recovery_.found());
  // The old copy goes only once the work is in the new one.
  recovery_.pass_found(!restore || update_recovery());
  skip_needless_recovery();
}

void Document::discard() {
  keep_for_recovery({});
}

void Document::text_changed() {
  ++revision_;
  recovery_is_behind_ = true;
}

bool Document::keep_for_recovery(const UnsavedWork& work) {
  recovery_is_behind_ = false;
  const auto cause = cause_of_failure([&] { recovery_.keep(work); });
  if (cause && !recovery_fails_) {
    fail(fmt::format("Could not keep a recovery copy: {}. Save often.", *cause));
  }
  recovery_fails_ = cause.has_value();
  return !recovery_fails_;
}

void Document::skip_needless_recovery() {
  const auto is_on_disk = [&](const UnsavedFile& unsaved) {
    return files_[location_.full_name(unsaved.name)].disk == unsaved.mine;
  };
  while (const UnsavedWork* work = recovery_.found()) {
    if (!std::all_of(work->begin(), work->end(), is_on_disk)) return;
    recovery_.pass_found(true);
  }
}

void Document::restore_work(const UnsavedWork& work) {
  check_disk();
  Rewrites rewrites;
  for (const UnsavedFile& unsaved : work) {
    const std::string name = location_.full_name(unsaved.name);
    if (!location_.may_hold(name)) {
      fail(fmt::format("Did not recover {}, which is not part of the catalog.", unsaved.name));
      continue;
    }
    OpenFile& file = files_[name];
    if (file.modified() && file.mine != unsaved.mine) {
      fail(fmt::format("Recovering has replaced other edits of {}. Undo brings them back.",
                       unsaved.name));
    }
    if (unsaved.mine != file.disk) file.base = unsaved.base;
    rewrites[name] = unsaved.mine;
  }
  if (history_.commit(files_, std::move(rewrites), "Recover unsaved work")) text_changed();
}

void Document::confirm(std::vector<compiler::l10n::Confirmation> confirmations) {
  confirmations_ = std::move(confirmations);
  ++revision_;
  snapshot_ = snapshot();
  // Beside unsaved edits it waits for the save, since it may be about a source that is not on disk.
  const auto is_modified = [](const auto& file) { return file.second.modified(); };
  if (std::none_of(files_.begin(), files_.end(), is_modified)) save_record();
}

void Document::load_record() {
  const auto cause = cause_of_failure([&] {
    const auto times = times_of(record_.files());
    if (times == std::exchange(record_times_, times)) return;
    record_.load();
    ++revision_;
  });
  if (cause && !record_fails_)
    fail(fmt::format("Could not read which translations are outdated: {}.", *cause));
  record_fails_ = cause.has_value();
}

void Document::save_record() {
  snapshot_ = snapshot();
  const auto cause = cause_of_failure([&] {
    record_.save();
    record_times_ = times_of(record_.files());
  });
  if (cause) fail(fmt::format("Could not note the translations' sources: {}.", *cause));
}

void Document::fail(std::string text) {
  notices_.push_back({.failure = true, .text = std::move(text)});
}

}  // namespace mien::editor
