#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mien/presence.hpp"

namespace mien::playtest {

/// What a character's last frame yielded, with texts of its own.
struct Frame {
  /// One for each weight_name().
  std::vector<double> weights;
  std::string emote;
  std::string target;
  /// Its texts are empty; they are the two above.
  Appearance appearance;
};

/// Runs presence for every character that has a profile, on a frame clock that keeps pace with the
/// world's by `clock.scale`. It is plain state, so a copy of it belongs with a snapshot.
class Presenter {
 public:
  /// Null for a character with no profile.
  [[nodiscard]] const Frame* last_frame(Character who) const;
  /// Whether any character has a profile.
  [[nodiscard]] bool is_on() const { return !subjects_.empty(); }

  /// Finds new characters, and keeps the frame clock continuous over a load or a reload. Call it
  /// before the other two whenever anything but advancing has been done to the world.
  void refresh(const World& world);
  /// Runs a frame for each character, at the frame time that goes with this game time.
  void run_frames(World& world, Time game_time);
  /// The same for now, and keeps the results.
  void keep_frames(World& world);

 private:
  struct Subject {
    Character who;
    Frame frame;
  };

  void find_subjects(const World& world);
  void move_to(Time game_time);

  /// By ascending index.
  std::vector<Subject> subjects_;
  /// The list is made again when either of these changes in the world.
  std::uint32_t spawns_ = 0;
  std::uint64_t fingerprint_ = 0;

  /// Frame time is worked out from this fixed pair of times, so that no rounding adds up.
  Time first_game_time_{};
  Time first_frame_time_{};
  double scale_ = 1;
  Time game_time_{};
  Time frame_time_{};
};

}  // namespace mien::playtest
