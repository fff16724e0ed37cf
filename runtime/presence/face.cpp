#include "runtime/presence/frame.hpp"

#include <algorithm>

// Emotes lie over the mood's face like sheets, the newest on top, each as opaque as its envelope.
// Every envelope starts and ends at 0, so none that comes or goes can make a weight jump.

namespace mien::detail {
namespace {

double share_of(Time part, Time whole) {
  return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

double envelope_at(const blob::Emote& emote, const PlayingEmote& playing, Time clock) {
  const Time age = clock - playing.start;
  if (age < Time(emote.attack())) return share_of(age, Time(emote.attack()));
  const Time left = playing.end - clock;
  return left < Time(emote.decay()) ? share_of(left, Time(emote.decay())) : 1;
}

void show_mood(const PresenceView& presence, Mood& mood, std::span<double> weights) {
  if (presence.profile.face().count() != weights.size()) std::ranges::fill(weights, 0);
  const blob::CurvePoint* points = all(presence.table.points()).data();
  for (const blob::MoodWeight& weight :
       part(all(presence.table.mood_weights()), presence.profile.face())) {
    const double value = mood.value_of(weight.curve().axis());
    weights[weight.weight()] = curve_at(part(points, weight.curve().points()), value);
  }
}

void lay_emotes_over(const PresenceView& presence, std::span<double> weights) {
  double* const of_mood = presence.storage.scratch.data();
  std::ranges::copy(weights, of_mood);
  const auto& playing = presence.requests.emotes;
  double uncovered = 1;
  for (const PlayingEmote* sheet = playing.end(); sheet != playing.begin();) {
    --sheet;
    const blob::Emote& emote = all(presence.table.emotes())[sheet->emote];
    const double share = uncovered * envelope_at(emote, *sheet, presence.requests.clock);
    for (const blob::EmoteWeight& own : part(all(presence.table.emote_weights()), emote.face())) {
      weights[own.weight()] += share * (own.value() - of_mood[own.weight()]);
    }
    uncovered -= share;
  }
}

void lay_frozen_face_over(const PresenceView& presence, std::span<double> weights) {
  const double share = share_of(presence.record.thaws_at - presence.requests.clock, thaw_length);
  const std::span<const double> frozen = frozen_face(presence);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    weights[index] += share * (frozen[index] - weights[index]);
  }
}

}  // namespace

void thin_emotes(const PresenceView& presence, Mood& mood) {
  auto& playing = presence.requests.emotes;
  const std::size_t count = presence.storage.weights;
  const std::span face(presence.storage.scratch.data() + count, count);
  show_face(presence, mood, face);
  std::ranges::copy(face, frozen_face(presence).begin());
  presence.record.thaws_at = presence.requests.clock + thaw_length;

  // Of those under the top one, the first to end has the least left to show.
  while (playing.size() > max_shown_emotes) {
    playing.erase(
        std::ranges::min_element(playing.begin(), playing.end() - 1, {}, &PlayingEmote::end));
  }
}

void show_face(const PresenceView& presence, Mood& mood, std::span<double> weights) {
  show_mood(presence, mood, weights);
  if (!presence.requests.emotes.empty()) lay_emotes_over(presence, weights);
  if (presence.requests.clock < presence.record.thaws_at) lay_frozen_face_over(presence, weights);
}

}  // namespace mien::detail
