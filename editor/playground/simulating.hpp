#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <optional>

#include "playtest/simulation/simulate.hpp"

namespace mien::editor {

/// One simulation, off the window's thread. The destructor cancels it, and waits for that.
class Simulating {
 public:
  Simulating(playtest::Scenario scenario, std::uint64_t seeds);
  Simulating(const Simulating&) = delete;
  Simulating& operator=(const Simulating&) = delete;
  ~Simulating() { cancel(); }

  /// The report is then of the seeds that were done.
  void cancel() { cancelled_ = true; }
  [[nodiscard]] std::uint64_t seeds() const { return seeds_; }
  [[nodiscard]] std::uint64_t done() const { return done_; }
  /// Gives it once, when it is ready.
  [[nodiscard]] std::optional<playtest::simulation::Report> take_report();

 private:
  playtest::Scenario scenario_;
  std::uint64_t seeds_;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> cancelled_ = false;
  /// It comes last, so that its thread has ended before the rest goes.
  std::future<playtest::simulation::Report> running_;
};

}  // namespace mien::editor
