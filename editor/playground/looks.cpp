#include "editor/playground/looks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "editor/playground/fact_text.hpp"

namespace mien::editor {
namespace {

struct Muscle {
  /// A weight's name has both.
  std::string_view word;
  std::string_view other_word;
  double FacePose::*part;
  double pull;
};

/// The first that fits.
constexpr std::array muscles{Muscle{"brow", "down", &FacePose::brows, -1},
                             Muscle{"brow", "low", &FacePose::brows, -1},
                             Muscle{"brow", "furrow", &FacePose::brows, -1},
                             Muscle{"brow", "", &FacePose::brows, 1},
                             Muscle{"smile", "", &FacePose::smile, 1},
                             Muscle{"frown", "", &FacePose::smile, -1},
                             Muscle{"eye", "wide", &FacePose::eyes_wide, 1},
                             Muscle{"squint", "", &FacePose::eyes_wide, -1},
                             Muscle{"lid", "", &FacePose::eyes_wide, -1},
                             Muscle{"jaw", "", &FacePose::mouth_open, 1},
                             Muscle{"mouth", "open", &FacePose::mouth_open, 1}};

const Muscle* muscle_for(std::string_view weight) {
  const auto has = [&](std::string_view word) {
    const auto same = [](char a, char b) { return a == b || a - 'A' == b - 'a'; };
    return std::search(weight.begin(), weight.end(), word.begin(), word.end(), same) !=
           weight.end();
  };
  for (const Muscle& muscle : muscles) {
    if (has(muscle.word) && has(muscle.other_word)) return &muscle;
  }
  return nullptr;
}

}  // namespace

std::optional<Looks> looks_of(const playtest::Stage& stage, const std::string& who) {
  const playtest::Shot* shot = stage.stand_in.camera.shot(stage.handle(who));
  if (shot == nullptr) return std::nullopt;
  Looks looks{shot->appearance, *facing_of(stage.world(), stage.handle(who))};
  looks.appearance.emote = shot->emote;
  looks.appearance.gaze.target = shot->target;
  for (std::uint32_t weight = 0; weight < shot->weights.size(); ++weight) {
    looks.weights.push_back({weight_name(stage.world().catalog(), weight), shot->weights[weight]});
  }
  return looks;
}

FacePose pose_of(const Looks& looks) {
  FacePose pose;
  for (const FaceWeight& weight : looks.weights) {
    const Muscle* muscle = muscle_for(weight.name);
    if (muscle != nullptr) pose.*muscle->part += muscle->pull * weight.value;
  }
  for (double* part : {&pose.smile, &pose.mouth_open, &pose.brows, &pose.eyes_wide}) {
    *part = std::clamp(*part, -1.0, 1.0);
  }
  // Seen from the front, a positive yaw turns toward the right. The eyes stop at 60 degrees.
  constexpr double pi = std::numbers::pi;
  const Point& direction = looks.appearance.gaze.direction;
  const double yaw = std::atan2(direction.x, direction.z) - looks.facing * pi / 180;
  pose.gaze_x = std::clamp(std::remainder(yaw, 2 * pi) / (pi / 3), -1.0, 1.0);
  pose.gaze_y = direction.y;
  return pose;
}

std::string holder_words(const Holder& holder) {
  std::string words(holder.intent.provider);
  if (holder.kind == Provider::emote) words.insert(0, "emote ");
  if (holder.kind == Provider::action) words.insert(0, "action ");
  const std::string payload = fact_text(holder.intent.payload);
  return payload.empty() || payload == holder.intent.provider ? words : words + ": " + payload;
}

}  // namespace mien::editor
