#include "playtest/simulation/simulate.hpp"

#include <algorithm>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "playtest/simulation/play_seed.hpp"

namespace mien::playtest::simulation {
namespace {

/// Hands out seeds, and adds their tallies up in order whichever thread is done first.
class SeedQueue {
 public:
  SeedQueue(const Scenario& scenario, const Options& options, std::uint64_t threads)
      : scenario_(&scenario), options_(&options), most_ahead_(4 * threads) {}

  void work() {
    try {
      while (const std::optional<std::uint64_t> seed = take()) {
        std::optional<Tally> tally = play_seed(*scenario_, *seed, [this] { return must_stop(); });
        if (!tally) break;
        hand_in(*seed, std::move(*tally));
      }
    } catch (...) {
      stop();
      throw;
    }
    if (must_stop()) stop();
  }

  void stop() {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
    has_room_.notify_all();
  }

  /// Once no thread is at work.
  [[nodiscard]] const Tally& sum() const { return sum_; }

 private:
  [[nodiscard]] bool must_stop() const {
    return is_stopped_ || (options_->cancel != nullptr && *options_->cancel);
  }

  std::optional<std::uint64_t> take() {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return is_stopped_ || taken_ - sum_.seeds < most_ahead_; });
    if (must_stop() || taken_ == options_->seeds) return std::nullopt;
    return ++taken_;
  }

  void hand_in(std::uint64_t seed, Tally tally) {
    const std::lock_guard lock(mutex_);
    early_.emplace(seed, std::move(tally));
    while (const auto next = early_.extract(sum_.seeds + 1)) sum_.add(next.mapped());
    has_room_.notify_all();
    if (options_->on_progress) options_->on_progress(sum_.seeds + early_.size());
  }

  const Scenario* scenario_;
  const Options* options_;
  /// Bounds how many tallies wait behind a slow seed.
  std::uint64_t most_ahead_;
  std::atomic<bool> is_stopped_ = false;

  std::mutex mutex_;
  std::condition_variable has_room_;
  std::uint64_t taken_ = 0;
  std::map<std::uint64_t, Tally> early_;
  Tally sum_;
};

}  // namespace

Report simulate(const Scenario& scenario, const Options& options) {
  const unsigned wanted =
      options.threads != 0 ? options.threads : std::max(std::thread::hardware_concurrency(), 1U);
  const std::uint64_t threads = std::clamp<std::uint64_t>(options.seeds, 1, wanted);
  SeedQueue queue(scenario, options, threads);
  std::vector<std::future<void>> others;
  // Where no thread can be started, its share of the work is put off and done by the rest.
  for (std::uint64_t count = 1; count < threads; ++count)
    others.push_back(std::async(std::launch::async | std::launch::deferred, [&] { queue.work(); }));
  queue.work();
  for (std::future<void>& other : others) other.get();
  return report_of(queue.sum(), scenario);
}

}  // namespace mien::playtest::simulation
