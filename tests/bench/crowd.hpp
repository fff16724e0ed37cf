#pragma once

#include <functional>
#include <queue>
#include <random>

#include "tests/support/game.hpp"

namespace mien::bench {

/// A morning in the village of release 0.1 with a crowd, played as a game plays it: a frame is one
/// game second, the player moves, walkers report where they are, it rains, there is a brawl, and
/// 200 faces are in view.
class Crowd {
 public:
  static constexpr int frames = 50 * 60;

  explicit Crowd(std::uint32_t characters, Journal* journal = nullptr);

  /// The seconds of this thread's time that were spent in Mien's calls, and in `after_frame`.
  double play_frame(const std::function<void()>& after_frame = [] {});

 private:
  struct Person {
    std::string id;
    Character who;
    Point at;
    Point destination;
    std::optional<ActionHandle> walk;
    bool is_listed = false;
  };
  struct Change {
    ActionHandle handle;
    bool is_walk = false;
    std::optional<Point> destination;
    std::optional<Time> takes;
  };
  struct Ending {
    Time at;
    ActionHandle handle;
    bool operator<(const Ending& other) const { return at > other.at; }
  };

  Point anywhere();
  void move_walkers(Time time);
  void report(Time time);
  void pump(Time step);
  void start_actions();

  test::Game game_;
  std::mt19937_64 chance_{1};
  std::vector<double> weights_;
  std::vector<Person> people_;
  std::vector<std::uint32_t> walkers_;
  std::vector<Character> faces_;
  std::vector<Change> changes_;
  std::vector<ActionHandle> finished_;
  std::priority_queue<Ending> endings_;
};

}  // namespace mien::bench
