#include "editor/playground/watched_play.hpp"

#include <algorithm>
#include <utility>

#include "editor/playground/recording.hpp"
#include "editor/playground/value_log.hpp"

namespace mien::editor {
namespace {

/// A piece of play is this long at most, and longer as the play grows, so that an idle year takes
/// few of them.
Time end_of_piece(Time time) {
  const Time length = std::max<Time>(ValueLog::usual_gap, time / 4096);
  return time + std::min(length, Time::max() - time);
}

bool has_passed(Deadline deadline) {
  return std::chrono::steady_clock::now() >= deadline;
}

}  // namespace

WatchedPlay::WatchedPlay(PlayMaker make, playtest::RecordSink sink, Observer observer,
                         Moment wanted)
    : make_(std::move(make)), observer_(std::move(observer)), ahead_(make_(std::move(sink))) {
  observer_(ahead_->stage(), false);
  go_to(wanted);
  shown_ = seeker_ ? seeker_ : ahead_;
}

std::size_t WatchedPlay::last_load() const {
  const auto found = std::find_if(loads_.rbegin(), loads_.rend(), [&](const Moment& load) {
    return load.time <= wanted_.time && load.position <= wanted_.position;
  });
  return found == loads_.rend() ? 0 : found->position;
}

void WatchedPlay::go_to(Moment moment) {
  wanted_ = moment;
  is_there_ = false;
  if (moment == Moment()) return seeker_.reset();
  const std::size_t load = last_load();
  const auto is_on_the_way = [&](const Moment& at) {
    const auto is_a_later_load = [&](const Moment& one) {
      return one.position > load && one.position <= at.position;
    };
    return at.position < moment.position && (at.position < load || at.time <= moment.time) &&
           std::ranges::none_of(loads_, is_a_later_load);
  };
  if (!seeker_ || !is_on_the_way({seeker_->time(), seeker_->position()}))
    seeker_ = make_(ignore_record);
  seeker_->skip_ahead(is_on_the_way);
}

bool WatchedPlay::run_ahead(Deadline deadline) {
  for (Time before = ahead_->time(); ahead_->play_on(end_of_piece(before));) {
    const bool went_back = ahead_->time() < before;
    before = ahead_->time();
    if (went_back) loads_.push_back({before, ahead_->position()});
    observer_(ahead_->stage(), went_back);
    if (has_passed(deadline)) return true;
  }
  return false;
}

bool WatchedPlay::seek(Deadline deadline) {
  const std::size_t load = last_load();
  while (seeker_->position() < wanted_.position) {
    const Time limit = seeker_->position() < load ? Time::max() : wanted_.time;
    if (!seeker_->play_on(std::min(end_of_piece(seeker_->time()), limit))) break;
    if (has_passed(deadline)) return true;
  }
  shown_ = seeker_;
  is_there_ = true;
  return false;
}

bool WatchedPlay::work(Deadline deadline) {
  if (!seeker_) shown_ = ahead_;
  const bool seeks = seeker_ && !is_there_ && seek(deadline);
  return run_ahead(deadline) || seeks;
}

bool WatchedPlay::play_on(Time until) {
  if (!is_there_ || !seeker_->play_on(until)) return false;
  wanted_ = {seeker_->time(), seeker_->position() + 1};
  is_there_ = true;
  return true;
}

}  // namespace mien::editor
