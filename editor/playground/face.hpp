#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mien/presence.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::editor {

struct FaceWeight {
  std::string_view name;
  double value = 0;
};

/// How a character looks at the stage's time. Its texts last until the stage changes.
struct FaceState {
  Appearance appearance;
  /// In degrees.
  double facing = 0;
  std::vector<FaceWeight> weights;
};

/// Nothing for a character with no profile.
[[nodiscard]] std::optional<FaceState> face_state_of(const playtest::Stage& stage,
                                                     const std::string& who);

/// The rig of the drawn face. Each part is from -1 to 1, and 0 at rest.
struct FacePose {
  double smile = 0;
  double mouth_open = 0;
  /// Down is negative.
  double brows = 0;
  /// Narrowed is negative.
  double eyes_wide = 0;
  /// Toward the viewer's right, and up.
  double gaze_x = 0;
  double gaze_y = 0;
};

/// A weight moves a part by the words in its name, such as `smile` or `browDownLeft`.
[[nodiscard]] FacePose pose_of(const FaceState& face);

/// Such as "emote pain" or "action wave: wave_clip". Empty if nothing holds the channel.
[[nodiscard]] std::string holder_words(const Holder& holder);

}  // namespace mien::editor
