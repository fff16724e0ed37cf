#include "editor/playground/face.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "editor/playground/fact_text.hpp"

namespace mien::editor {
namespace {

struct WeightRule {
  /// A weight's name has both.
  std::string_view word;
  std::string_view other_word;
  double FacePose::*part;
  double pull;
};

/// The first that fits.
constexpr std::array weight_rules{WeightRule{"brow", "down", &FacePose::brows, -1},
                                  WeightRule{"brow", "low", &FacePose::brows, -1},
                                  WeightRule{"brow", "furrow", &FacePose::brows, -1},
                                  WeightRule{"brow", "", &FacePose::brows, 1},
                                  WeightRule{"smile", "", &FacePose::smile, 1},
                                  WeightRule{"frown", "", &FacePose::smile, -1},
                                  WeightRule{"eye", "wide", &FacePose::eyes_wide, 1},
                                  WeightRule{"squint", "", &FacePose::eyes_wide, -1},
                                  WeightRule{"lid", "", &FacePose::eyes_wide, -1},
                                  WeightRule{"jaw", "", &FacePose::mouth_open, 1},
                                  WeightRule{"mouth", "open", &FacePose::mouth_open, 1}};

const WeightRule* rule_for(std::string_view weight) {
  const auto has = [&](std::string_view word) {
    const auto same = [](char a, char b) { return a == b || a - 'A' == b - 'a'; };
    return std::search(weight.begin(), weight.end(), word.begin(), word.end(), same) !=
           weight.end();
  };
  for (const WeightRule& rule : weight_rules) {
    if (has(rule.word) && has(rule.other_word)) return &rule;
  }
  return nullptr;
}

}  // namespace

std::optional<FaceState> face_state_of(const playtest::Stage& stage, const std::string& who) {
  const playtest::Frame* frame = stage.stand_in.presenter.last_frame(stage.handle(who));
  if (frame == nullptr) return std::nullopt;
  FaceState face{frame->appearance, *facing_of(stage.world(), stage.handle(who))};
  face.appearance.emote = frame->emote;
  face.appearance.gaze.target = frame->target;
  for (std::uint32_t weight = 0; weight < frame->weights.size(); ++weight) {
    face.weights.push_back({weight_name(stage.world().catalog(), weight), frame->weights[weight]});
  }
  return face;
}

FacePose pose_of(const FaceState& face) {
  FacePose pose;
  for (const FaceWeight& weight : face.weights) {
    const WeightRule* rule = rule_for(weight.name);
    if (rule != nullptr) pose.*rule->part += rule->pull * weight.value;
  }
  for (double* part : {&pose.smile, &pose.mouth_open, &pose.brows, &pose.eyes_wide}) {
    *part = std::clamp(*part, -1.0, 1.0);
  }
  // Seen from the front, a positive yaw turns toward the right. The eyes stop at 60 degrees.
  constexpr double pi = std::numbers::pi;
  const Point& direction = face.appearance.gaze.direction;
  const double yaw = std::atan2(direction.x, direction.z) - face.facing * pi / 180;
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
