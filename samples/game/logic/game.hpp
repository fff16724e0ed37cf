#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <mien/owned_world.hpp>
#include <mien/store.hpp>

#include "samples/game/logic/villager.hpp"

namespace village {

/// All of the game but its window.
class Game {
 public:
  /// Throws std::runtime_error if the blob can't be played.
  explicit Game(const std::string& blob_path, mien::Journal* journal = nullptr);

  /// One frame of `seconds`, in which the player heads that way, or stands still for a zero.
  void update(double seconds, const mien::Point& heading = {});

  /// These three are for the neighbor.
  void give_gift();
  void startle();
  void pick_pocket();
  void toggle_rain();
  void save(const mien::Store& store);
  /// A save that can't be read changes nothing.
  void load(const mien::Store& store);

  [[nodiscard]] const mien::World& world() const { return owned_.world(); }
  [[nodiscard]] const mien::Point& player() const { return player_; }
  [[nodiscard]] std::span<const Villager> villagers() const { return villagers_; }
  /// The nearest villager within the player's reach, or null.
  [[nodiscard]] const Villager* neighbor() const;
  [[nodiscard]] bool is_raining() const;
  /// Since midnight of the first day.
  [[nodiscard]] mien::Time clock() const;
  /// What a language model would be told of how the villager feels.
  [[nodiscard]] std::string prompt_of(const Villager& villager) const;
  /// The last few things that have happened, the newest last.
  [[nodiscard]] const std::deque<std::string>& journal() const { return journal_; }

 private:
  void populate();
  void follow_edits();
  void hold_eye_contact();
  void greet_player();
  void hear(const mien::Event& event);
  void tell_neighbor(std::string_view event, std::string_view deed);
  void note(std::string line);
  /// A designer may edit away whatever the game names, so a failure is noted, and play goes on.
  bool check(mien::Status status, std::string_view doing);

  mien::OwnedWorld owned_;
  mien::Point player_;
  std::vector<Villager> villagers_;
  /// Whoever has been asked to look at the player.
  mien::Character listener_;
  /// The player's neighbor in the last frame.
  mien::Character greeter_;
  /// Real time, on which faces run.
  mien::Time frame_time_{};
  std::deque<std::string> journal_;
};

}  // namespace village
