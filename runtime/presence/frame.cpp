#include <algorithm>

#include "mien/presence.hpp"
#include "runtime/presence/frame.hpp"
#include "runtime/situation/requests.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

/// Copying it is quicker than the way in which GCC clears one.
constexpr Appearance blank_appearance;
constexpr Time lid_falls = std::chrono::milliseconds(70);
constexpr Time lid_rises = std::chrono::milliseconds(130);
/// A frame that is longer means that the character was out of view, or that the game stalled.
constexpr Time longest_seen_frame = std::chrono::milliseconds(250);

/// The first frame has no length. The clock stops where more could overflow a sum with it.
FrameSpan move_clock(const World& world, const PresenceView& presence, Time frame_time) {
  Motion& motion = presence.record.motion;
  Time& clock = presence.requests.clock;
  const bool is_first = motion.frame_time < Time::zero();
  const Time passed = is_first ? Time::zero() : frame_time - motion.frame_time;
  const Time length = std::clamp(passed, Time::zero(), Time(2 * max_frame_time) - clock);
  const Time game_time = core(world).now;
  clock += length;
  const FrameSpan frame{is_first ? game_time : motion.game_time, game_time, length, clock};
  motion.frame_time = frame_time;
  motion.game_time = game_time;
  return frame;
}

/// What was asked for during a frame starts with that frame. In a long one it would be over before
/// it was seen, so this moves it to its share of the frame's game time.
void place_in_long_frame(World& world, const PresenceView& presence, const FrameSpan& frame) {
  const auto delay_of = [&](Time asked) {
    if (asked <= frame.from) return Time::zero();
    if (asked >= frame.to) return frame.length;
    using Exact = std::chrono::duration<double, std::micro>;
    const double share = Exact(asked - frame.from) / Exact(frame.to - frame.from);
    return std::min(std::chrono::duration_cast<Time>(Exact(frame.length) * share), frame.length);
  };
  Requests& requests = presence.requests;
  for (PlayingEmote& emote : presence.emotes()) emote.start += delay_of(emote.asked);
  for (Look& look : presence.looks()) {
    if (look.end != never) look.end += delay_of(look.asked);
  }
  if (requests.outranked_at <= frame.from) return;
  requests.clock = frame.clock - frame.length + delay_of(requests.outranked_at);
  drop_ended_emotes(presence);
  (void)request_emote(world, presence.character, requests.outranked);
  requests.clock = frame.clock;
}

double eyelid_at(const Rhythm& blinks, Time clock) {
  const Time age = clock - blinks.state().last_beat;
  if (blinks.state().count == 0 || age >= lid_falls + lid_rises) return 0;
  using Exact = std::chrono::duration<double, std::micro>;
  return age < lid_falls ? Exact(age) / lid_falls : Exact(lid_falls + lid_rises - age) / lid_rises;
}

void show_rhythms(const PresenceView& presence, Mood& mood, const FrameSpan& frame,
                  Appearance& appearance) {
  const blob::CurvePoint* points = presence.storage.points.in(presence.catalog).data();
  const auto run = [&](Rhythm& rhythm, const blob::Curve& intervals) {
    if (intervals.points().count() == 0) return false;
    mood.turn_to(intervals.axis());
    return rhythm.run(part(points, intervals.points()), mood, frame);
  };
  Motion& motion = presence.record.motion;
  if (run(motion.blinks, presence.profile.blink())) {
    motion.blinks.count_beats(presence.stream(Stream::blink), frame);
  }
  if (run(motion.glances, presence.profile.glance())) {
    motion.glances.count_beats(presence.stream(Stream::glance), frame);
    glance_anew(presence);
  }
  appearance.eyelid = eyelid_at(motion.blinks, frame.clock);
  appearance.blinks = motion.blinks.state().count;
  appearance.glances = motion.glances.state().count;
}

void show_emote(const World& world, const PresenceView& presence, Appearance& appearance) {
  if (presence.requests.emote_count == 0) return;
  drop_ended_emotes(presence);
  if (presence.requests.emote_count == 0) return;
  appearance.emote = texts_of(world)[presence.authored(presence.emotes().back()).name()];
}

/// It fills the caller's result in place.
Result<Appearance> run_frame(World& world, const PresenceView& presence, Time frame_time,
                             std::span<double> weights) {
  Mood mood(world, presence.character);
  const LiveAction action = live_action(world, presence.character);
  notice_action(presence, action.serial);
  notice_arrival(presence, action);
  if (presence.requests.emote_count > max_shown_emotes) thin_emotes(presence, mood);

  const FrameSpan frame = move_clock(world, presence, frame_time);
  if (frame.length > longest_seen_frame) place_in_long_frame(world, presence, frame);
  Result<Appearance> shown = blank_appearance;
  show_emote(world, presence, *shown);
  if (!weights.empty()) show_face(presence, mood, weights.first(presence.storage.weights));
  show_rhythms(presence, mood, frame, *shown);
  show_gaze(world, presence, action, *shown);
  return shown;
}

}  // namespace
}  // namespace detail

Result<Appearance> present(World& world, Character who, Time frame_time,
                           std::span<double> weights) {
  const auto requests = detail::find_requests(world, who);
  if (!requests) return requests.status();
  if (frame_time < Time::zero() || frame_time > Time(detail::max_frame_time)) {
    return Status::bad_time;
  }
  if (!weights.empty() && weights.size() < detail::presence_storage(world).weights) {
    return Status::buffer_too_small;
  }
  detail::record<detail::Entry::present>(world, who, frame_time);
  return detail::run_frame(world, {world, who.index, **requests}, frame_time, weights);
}

}  // namespace mien
