// The playground as it shows a play that it did not make.

#include <algorithm>
#include <utility>

#include "editor/playground/playground.hpp"
#include "runtime/world/core.hpp"

namespace mien::editor {

Playground::Playground(PlayMaker make, Moment moment) {
  watch(std::move(make), moment);
}

void Playground::watch(PlayMaker make, Moment moment) {
  log_.clear();
  activity_ = {};
  values_ = {};
  const auto observe = [this](const playtest::Stage& stage, bool went_back) {
    const Time time = now(stage.world());
    if (went_back) {
      activity_.continue_from(stage);
      values_.drop_after(time);
      std::erase_if(log_, [&](const LoggedCrossing& logged) { return logged.time > time; });
    }
    values_.sample_if_due(stage);
  };
  watched_.emplace(std::move(make), logger(), observe, moment);
  show_watched();
}

void Playground::show_watched() {
  const std::shared_ptr<Play>& play = watched_->shown();
  stage_ = std::shared_ptr<playtest::Stage>(play, &play->stage());
  catalog_ = stage_->shared_catalog();
  end_ = std::max(watched_->end(), time());
  position_ = play->position();

  const World& world = stage_->world();
  std::vector<CastMember>& cast = recording_.cast;
  const std::vector<std::string_view> characters = catalog_->character_names();
  cast.clear();
  shown_ = 0;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    if (id_of(world, *who) == picked_id_) shown_ = cast.size();
    const detail::Link model = detail::core(world).characters[who->index].model;
    cast.push_back(
        {std::string(id_of(world, *who)), std::string(model ? characters[model.index()] : "")});
  }
  // Something must be shown, even before the first spawn.
  if (cast.empty()) cast.emplace_back();
  list_shown_parts();
}

bool Playground::work(Deadline deadline) {
  if (!watched_) return false;
  const Time before = time();
  const bool has_more = watched_->work(deadline);
  const std::shared_ptr<Play>& play = watched_->shown();
  if (&play->stage() != stage_.get() || play->position() != position_ || play->time() != before)
    show_watched();
  end_ = std::max(watched_->end(), time());
  return has_more;
}

void Playground::go_to(Moment moment) {
  if (moment != watched_->wanted()) watched_->go_to(moment);
}

Status Playground::advance_watched(Time length, Breakpoints* breakpoints) {
  if (watched_->is_seeking()) return Status::ok;
  const Time end = time() + std::min(length, Time::max() - time());
  const Time before = time();
  bool has_played = false;
  playtest::Stage& stage = watched_->shown()->stage();
  while (breakpoints == nullptr || !breakpoints->look(stage)) {
    if (!watched_->play_on(breakpoints != nullptr ? breakpoints->next_look(stage, end) : end))
      break;
    has_played = true;
    if (watched_->shown()->time() < before) break;
  }
  show_watched();
  if (!has_played && time() == end_) go_to({});
  return has_played ? Status::ok : Status::bad_time;
}

}  // namespace mien::editor
