#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <string>

#include "editor/playground/playground.hpp"
#include "playtest/model/client.hpp"
#include "playtest/model/probe.hpp"

namespace mien::editor {

/// One probe of a band, on a thread and a copy of the world of its own. The destructor cancels it,
/// and waits for that.
class BandProbe {
 public:
  struct Progress {
    /// With the trials so far.
    playtest::ProbeResult result;
    std::size_t total = 0;
    bool is_done = false;
  };

  /// The shown character is put into the band. A probe that cannot start is done, and says why.
  BandProbe(const Playground& playground, std::string_view axis, std::string_view band,
            playtest::Probe probe, const playtest::Endpoint& endpoint,
            playtest::Conversation conversation);
  BandProbe(const BandProbe&) = delete;
  BandProbe& operator=(const BandProbe&) = delete;
  ~BandProbe() { cancel(); }

  void cancel() { cancelled_ = true; }
  [[nodiscard]] Progress progress() const;

 private:
  /// Why it cannot be probed, or empty.
  std::string prepare(Character who, std::string_view axis, std::string_view band,
                      const playtest::Conversation& conversation);

  playtest::WorldCopy start_;
  std::atomic<bool> cancelled_ = false;
  mutable std::mutex mutex_;
  Progress progress_;
  /// It comes last, so that its thread has ended before the rest goes.
  std::future<void> running_;
};

}  // namespace mien::editor
