#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mien/events.hpp>
#include <mien/presence.hpp>

namespace village {

/// An action that Mien has started. It copies what it needs, as an event's texts do not last.
struct Task {
  mien::ActionHandle handle;
  std::string name;
  bool is_walk = false;
  /// Its first target and its first point, if it has any.
  std::string target;
  std::optional<mien::Point> point;
  /// In game time. With none it goes on until it is cancelled.
  std::optional<mien::Time> ends;
};

/// What a rig would be given.
struct Face {
  /// Numbered as by mien::weight_name().
  std::vector<double> weights;
  double eyelid = 0;
  mien::Point gaze;
  std::optional<mien::Point> gaze_point;
};

/// The game's side of a character: its body. Its mind is in the world.
struct Villager {
  std::string id;
  mien::Character who;
  mien::Point at;
  /// In degrees, as Mien has it.
  double yaw = 0;
  std::optional<Task> task;
  /// None without a profile.
  std::optional<Face> face;
  /// The last cues, which an engine would play, and how many more real seconds they show.
  std::string cues;
  double cues_left = 0;
  /// The same for its last line.
  std::string line;
  double line_left = 0;
};

[[nodiscard]] double ground_distance(const mien::Point& a, const mien::Point& b);

[[nodiscard]] Task task_for(const mien::Action& action, mien::Time started);

/// Of two who stand too close, each steps aside.
void make_room(Villager& villager, const Villager& other, double seconds);

/// Moves the villager for `seconds` of real time, and reports its task once that is done.
mien::Status carry_out_task(mien::World& world, Villager& villager, double seconds);

/// Takes this frame's face and gaze, and turns the body where Mien asks for that.
mien::Status show_face(mien::World& world, Villager& villager, mien::Time frame_time,
                       double seconds);

}  // namespace village
