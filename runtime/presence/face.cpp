#include "runtime/presence/face.hpp"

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

void show_mood(const Present& present, Mood& mood, std::span<double> weights) {
  if (present.profile.face().count() != weights.size()) std::ranges::fill(weights, 0);
  const blob::CurvePoint* points = all(present.table.points()).data();
  for (const blob::MoodWeight& weight :
       part(all(present.table.mood_weights()), present.profile.face())) {
    mood.turn_to(weight.curve().axis());
    weights[weight.weight()] = curve_at(part(points, weight.curve().points()), mood.value());
  }
}

void lay_emotes_over(const Present& present, std::span<double> weights) {
  double* const of_mood = present.storage.scratch.data();
  std::ranges::copy(weights, of_mood);
  const auto& playing = present.requests.emotes;
  double uncovered = 1;
  for (const PlayingEmote* sheet = playing.end(); sheet != playing.begin();) {
    --sheet;
    const blob::Emote& emote = all(present.table.emotes())[sheet->emote];
    const double share = uncovered * envelope_at(emote, *sheet, present.requests.clock);
    for (const blob::EmoteWeight& own : part(all(present.table.emote_weights()), emote.face())) {
      weights[own.weight()] += share * (own.value() - of_mood[own.weight()]);
    }
    uncovered -= share;
  }
}

void lay_frozen_face_over(const Present& present, std::span<double> weights) {
  const double share = share_of(present.demeanor.thaws_at - present.requests.clock, thaw_length);
  const std::span<const double> frozen = frozen_face(present);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    weights[index] += share * (frozen[index] - weights[index]);
  }
}

}  // namespace

void thin_emotes(const Present& present, Mood& mood) {
  auto& playing = present.requests.emotes;
  const std::size_t count = present.storage.weights;
  const std::span face(present.storage.scratch.data() + count, count);
  show_face(present, mood, face);
  std::ranges::copy(face, frozen_face(present).begin());
  present.demeanor.thaws_at = present.requests.clock + thaw_length;

  // Of those under the top one, the first to end has the least left to show.
  while (playing.size() > max_shown_emotes) {
    playing.erase(
        std::ranges::min_element(playing.begin(), playing.end() - 1, {}, &PlayingEmote::end));
  }
}

void show_face(const Present& present, Mood& mood, std::span<double> weights) {
  show_mood(present, mood, weights);
  if (!present.requests.emotes.empty()) lay_emotes_over(present, weights);
  if (present.requests.clock < present.demeanor.thaws_at) lay_frozen_face_over(present, weights);
}

}  // namespace mien::detail
