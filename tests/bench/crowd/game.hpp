#pragma once

// This program is also built on release 0.1, with MIEN_FIRST_RELEASE defined, so it uses nothing
// but the runtime's public headers.

#include <functional>
#include <optional>
#include <queue>
#include <string>
#include <vector>

#include <mien/mien.hpp>

namespace crowd {

/// Throws unless the status is `ok`.
void must_work(mien::Status status);

template <class T>
T must_have(mien::Result<T> result) {
  must_work(result.status());
  return *result;
}

/// The milliseconds of this thread's time that `work` takes.
double milliseconds_of(const std::function<void()>& work);

/// How a game makes its calls.
struct Habits {
  /// It uses set_positions(), finish_actions() and send_event_around(), and not a call for each
  /// character.
  bool calls_for_many = false;
  std::uint32_t budget = 0;
  /// It drains a journal in each frame.
  bool records = false;
};

/// Milliseconds in Mien's calls. The game's own work is left out.
struct Frame {
  double inputs = 0;
  double advance = 0;
  double present = 0;
  std::size_t events = 0;
  std::uint64_t work = 0;

  [[nodiscard]] double total() const { return inputs + advance + present; }
};

/// What a game owns: where everybody is, and when their actions end. A frame is one game second,
/// in which a walker goes one meter.
class Game {
 public:
  Game(const mien::Catalog& catalog, const mien::WorldOptions& limits, Habits habits);

  /// The first 200 that have a face are in view.
  void add_person(const std::string& id, const std::string& kind, const mien::Point& at,
                  const mien::SpawnOptions& options = {});
  /// Plays the first instant, which is not timed.
  void begin();
  void tell_everyone(std::string_view event, const mien::Argument& argument);
  /// `report` makes the frame's calls beside those for walkers and actions.
  Frame play_frame(const std::function<void()>& report);

  [[nodiscard]] mien::World& world() { return world_; }
  [[nodiscard]] std::size_t bytes() const { return memory_.size(); }
  /// Game time that the budget has put off.
  [[nodiscard]] mien::Time owed() const { return owed_; }

 private:
  struct Person {
    std::string id;
    mien::Character who;
    mien::Point at;
    mien::Point destination;
    std::optional<mien::ActionHandle> walk;
    bool is_listed = false;
  };
  struct Change {
    mien::ActionHandle handle;
    bool is_walk = false;
    std::optional<mien::Point> destination;
    std::optional<mien::Time> takes;
  };
  struct Ending {
    mien::Time at;
    mien::ActionHandle handle;
    bool operator<(const Ending& other) const { return at > other.at; }
  };

  mien::World create(const mien::Catalog& catalog, const mien::WorldOptions& limits);
  void move_walkers();
  void report_walkers();
  void report_ends();
  void pump(Frame& frame, std::uint32_t budget);
  void note(const mien::Event& event);
  void start_actions();

  Habits habits_;
#ifndef MIEN_FIRST_RELEASE
  std::vector<std::byte> journal_memory_;
  std::optional<mien::Journal> journal_;
  std::vector<mien::Move> moves_;
#endif
  std::vector<std::byte> memory_;
  mien::World world_;
  mien::Time owed_{};
  mien::Time real_time_{};
  std::vector<double> weights_;
  std::vector<Person> people_;
  std::vector<std::uint32_t> walkers_;
  std::vector<mien::Character> faces_;
  std::vector<Change> changes_;
  std::vector<mien::ActionHandle> finished_;
  std::priority_queue<Ending> endings_;
};

}  // namespace crowd
