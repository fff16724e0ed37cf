#include "editor/document/history.hpp"

#include <utility>

namespace mien::editor {

bool History::commit(OpenFiles& files, Rewrites rewrites, std::string label,
                     std::uint64_t gesture) {
  std::erase_if(rewrites,
                [&](const auto& rewrite) { return files[rewrite.first].mine == rewrite.second; });
  if (rewrites.empty()) return false;

  const bool continues = gesture != 0 && gesture == gesture_;
  Entry entry = continues ? entries_.back() : Entry{};
  entry.label = label.empty() ? "Edit" : std::move(label);
  for (const auto& [name, contents] : rewrites) {
    const auto so_far = entry.files.extract(name);
    const Contents& mine = files[name].mine;
    const Contents start = so_far ? undone(mine, so_far.mapped()) : mine;
    if (start != contents) entry.files.emplace(name, difference(start, contents));
  }

  entries_.resize(continues ? done_ - 1 : done_);
  // A drag that is back where it began leaves no step.
  gesture_ = entry.files.empty() ? 0 : gesture;
  if (!entry.files.empty()) entries_.push_back(std::move(entry));
  done_ = entries_.size();
  for (auto& [name, contents] : rewrites) files[name].set(std::move(contents));
  return true;
}

bool History::undo(OpenFiles& files) {
  if (done_ == 0) return false;
  end_gesture();
  for (const auto& [name, change] : entries_[--done_].files) {
    files[name].set(undone(files[name].mine, change));
  }
  return true;
}

bool History::redo(OpenFiles& files) {
  if (done_ == entries_.size()) return false;
  for (const auto& [name, change] : entries_[done_++].files) {
    files[name].set(redone(files[name].mine, change));
  }
  return true;
}

std::string History::undo_label() const {
  return done_ > 0 ? entries_[done_ - 1].label : "";
}

std::string History::redo_label() const {
  return done_ < entries_.size() ? entries_[done_].label : "";
}

}  // namespace mien::editor
