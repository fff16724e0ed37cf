#include "editor/playground/simulating.hpp"

#include <utility>

namespace mien::editor {

Simulating::Simulating(playtest::Scenario scenario, std::uint64_t seeds)
    : scenario_(std::move(scenario)), seeds_(seeds) {
  running_ = std::async(std::launch::async, [this] {
    return playtest::simulation::simulate(
        scenario_, {.seeds = seeds_,
                    .on_progress = [this](std::uint64_t count) { done_ = count; },
                    .cancel = &cancelled_});
  });
}

std::optional<playtest::simulation::Report> Simulating::take_report() {
  if (!running_.valid() || running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return std::nullopt;
  return running_.get();
}

}  // namespace mien::editor
