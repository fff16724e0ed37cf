// The mean frame of a crowd's morning, with and without a journal that is drained in each frame.

#include <benchmark/benchmark.h>

#include <stdexcept>

#include "tests/bench/crowd.hpp"
#include "tests/bench/goal.hpp"

namespace mien::bench {
namespace {

void crowd_frame(benchmark::State& state, std::uint32_t characters, bool records) {
  std::vector<std::byte> memory(std::size_t{4} << 20U);
  Journal journal = *Journal::create(memory);
  Crowd crowd(characters, records ? &journal : nullptr);
  std::size_t bytes = 0;
  for ([[maybe_unused]] auto _ : state)
    state.SetIterationTime(crowd.play_frame([&] { bytes += journal.drain().size(); }));
  if (journal.status() != Status::ok) throw std::logic_error(message(journal.status()));
  if (records) state.SetLabel(std::to_string(bytes / Crowd::frames) + " bytes a frame");
}

BENCHMARK_CAPTURE(crowd_frame, plain, 1000, false)
    ->Name("crowd_1000")
    ->Iterations(Crowd::frames)
    ->UseManualTime();
BENCHMARK_CAPTURE(crowd_frame, recorded, 1000, true)
    ->Name("crowd_1000_recorded")
    ->Iterations(Crowd::frames)
    ->UseManualTime();

const Goal recording_goal("crowd_1000_recorded", "crowd_1000", 1.1);

}  // namespace
}  // namespace mien::bench
