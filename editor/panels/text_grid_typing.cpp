#include "editor/panels/text_grid_typing.hpp"

namespace mien::editor {

void CellTyping::catch_up(const DocumentView& view) {
  if (view.busy) return;
  pending_.clear();
  made_maps_.clear();
}

void CellTyping::begin(Workspace& workspace, const l10n::Item& item, const std::string& tag) {
  using Origin = l10n::Cell::Origin;
  const Snapshot& snapshot = workspace.snapshot();
  const l10n::Cell cell = l10n::cell_of(snapshot.model, item, tag);
  Visit visit{.cell = {item.key, tag},
              .place = l10n::place_of(snapshot.model, item, tag),
              .was_own = cell.origin == Origin::own,
              .gesture = workspace.document.new_gesture()};
  if (visit.place.file.empty()) visit.place.file = snapshot.section("phrasing").file;
  if (made_maps_.contains(item.key)) {
    visit.place.path = item.path / tag;
    visit.place.spelled_out.clear();
  }
  visit.can_erase = visit.place.path != item.path;
  if (const std::string* sent = pending(item, tag)) {
    visit.initial = *sent;
    visit.was_own = !sent->empty();
  } else if (cell.origin != Origin::missing && cell.origin != Origin::parent) {
    visit.initial = cell.text;
  }
  visit.text = visit.initial;
  visit_ = std::move(visit);
}

void CellTyping::send(Workspace& workspace) {
  apply(workspace, false);
}

void CellTyping::finish(Workspace& workspace) {
  if (visit_ && visit_->has_sent && visit_->can_erase) {
    const bool is_as_lent = !visit_->was_own && visit_->text == visit_->initial;
    if (visit_->text.empty() || is_as_lent) apply(workspace, true);
  }
  visit_.reset();
}

void CellTyping::apply(Workspace& workspace, bool erase) {
  if (!visit_) return;
  Visit& visit = *visit_;
  const l10n::TextPlace& place = visit.place;
  Change change{.label = "Edit text", .gesture = visit.gesture};
  if (!place.spelled_out.empty() && visit.text == visit.initial) {
    edit::Path bare = place.path;
    bare.pop_back();
    change.steps = {
        EditFile{place.file, edit::Set{bare, edit::scalar(place.spelled_out[0].second)}}};
    made_maps_.erase(visit.cell.first);
  } else {
    change.steps = {EditFile{place.file, l10n::write_at(place, visit.text)}};
    if (erase) change.steps.emplace_back(EditFile{place.file, edit::Erase{place.path}});
    if (!place.spelled_out.empty()) made_maps_.insert(visit.cell.first);
  }
  visit.has_sent = true;
  pending_[visit.cell] = visit.text;
  workspace.document.apply(std::move(change));
}

bool CellTyping::is_in(const l10n::Item& item, const std::string& tag) const {
  return visit_ && visit_->cell.first == item.key && visit_->cell.second == tag;
}

const std::string* CellTyping::pending(const l10n::Item& item, const std::string& tag) const {
  if (pending_.empty()) return nullptr;
  const auto found = pending_.find({item.key, tag});
  return found != pending_.end() ? &found->second : nullptr;
}

}  // namespace mien::editor
