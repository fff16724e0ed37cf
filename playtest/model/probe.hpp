#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "playtest/model/conversation.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::playtest {

struct Probe {
  /// Asked in turn, each as the opening of a new conversation.
  std::vector<std::string> questions;
  /// What counts as a hit is one of these three: words, as mentioned_words() takes them; a claim,
  /// as judge_request() takes it; or a verb that is accepted.
  std::vector<std::string> words;
  std::string claim;
  std::string verb;
  /// How many requests with the state sentence.
  std::uint32_t count = 0;
  /// As many are sent without it, if there is one.
  bool has_control = true;
  /// That of the first pair of requests; each further pair has the next.
  std::optional<std::uint32_t> seed;
};

struct Trial {
  bool with_state = false;
  std::string question;
  std::optional<std::uint32_t> seed;
  Completion completion;
  /// Its defaults if the request failed.
  Exchange exchange;
  std::vector<std::string> mentioned;
  /// Why the judge gave no verdict.
  std::string misjudged;
  bool is_hit = false;

  /// Why it counts neither way; empty if it does.
  [[nodiscard]] std::string failure() const;
};

struct ProbeResult {
  std::string sentence;
  std::vector<Trial> trials;
  /// Why it ended early; empty if it did not.
  std::string stopped;
};

/// A copy of a stage's world. It may cross threads.
class WorldCopy {
 public:
  explicit WorldCopy(const Stage& stage);
  WorldCopy(const WorldCopy& other);
  WorldCopy& operator=(const WorldCopy&) = delete;

  [[nodiscard]] World& world() { return *world_; }
  [[nodiscard]] const World& world() const { return *world_; }

 private:
  WorldCopy(std::shared_ptr<const CompiledCatalog> catalog, const World& original);

  std::shared_ptr<const CompiledCatalog> catalog_;
  std::vector<std::byte> memory_;
  Result<World> world_;
};

/// Puts a value in the middle of a band. `bad_value` if hysteresis holds another there.
Status enter_band(World& world, Character who, BandId band, std::string_view toward);

struct ProbeCalls {
  std::function<Completion(const ChatRequest&)> ask;
  /// Only for a claim.
  std::function<Completion(const ChatRequest&)> judge;
  /// With how many trials there are to be.
  std::function<void(const Trial&, std::size_t)> on_trial;
};

/// Asks with and without the state sentence by turns; nothing else differs within a pair, and no
/// reply affects another. It stops when it is cancelled or a server keeps failing.
Result<ProbeResult> probe_character(const WorldCopy& start, Character who,
                                    const Conversation& conversation, const Probe& probe,
                                    const ProbeCalls& calls);

struct MentionRate {
  std::size_t mentions = 0;
  std::size_t replies = 0;
  /// These are not among `replies`.
  std::size_t failed = 0;
  /// Wilson's 95% interval, from 0 to 1.
  double low = 0;
  double high = 1;
};

[[nodiscard]] MentionRate mention_rate(const ProbeResult& result, bool with_state);

/// Such as "21 of 24, 88% (95% interval 69% to 96%)".
[[nodiscard]] std::string rate_line(const MentionRate& rate);

/// For a terminal: each reply, and then both rates.
[[nodiscard]] std::string probe_as_text(const ProbeResult& result);

[[nodiscard]] std::string probe_as_json(const Probe& probe, const ProbeResult& result);

}  // namespace mien::playtest
