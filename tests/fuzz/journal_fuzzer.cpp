#include <cstdint>
#include <cstdlib>
#include <string>

#include "playtest/journal/as_scenario.hpp"

namespace {

/// The limits below keep one input quick.
constexpr std::size_t most_bytes = 8U << 20U;
constexpr mien::Time most_time = std::chrono::minutes(30);

}  // namespace

// A replay that is stopped and set back on the way must end as one that is not.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mien::playtest;
  const std::string_view journal(reinterpret_cast<const char*>(data), size);
  const auto ignore = [](const Record& /*record*/) {};
  Replay checked(ignore, {.most_bytes = most_bytes});
  checked.read_from(journal);
  checked.play_until(most_time / 7);

  ScenarioWriter writer("fuzzed");
  Replay whole(ignore, {.most_bytes = most_bytes,
                        .on_entry = [&](const JournalEntry& entry,
                                        mien::Status status) { writer.hear(whole, entry, status); },
                        .heeds_checks = false});
  whole.read_from(journal);
  whole.play_until(most_time);
  if (whole.stage() == nullptr) return 0;
  (void)writer.text(whole);

  Replay halting(ignore, {.most_bytes = most_bytes, .heeds_checks = false});
  halting.read_from(journal);
  halting.play_until(most_time / 7);
  if (!halting.fault().empty()) return 0;
  const Replay::Checkpoint checkpoint = halting.checkpoint();
  halting.play_until(most_time / 3);
  halting.restore(checkpoint);
  halting.play_until(most_time);
  if (halting.bytes_read() != whole.bytes_read() ||
      save_of(halting.stage()->world()).value_or("") !=
          save_of(whole.stage()->world()).value_or("")) {
    std::abort();
  }
  return 0;
}
