#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playtest/model/conversation.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::playtest {

struct Probe {
  /// Asked in turn, each as the opening of a new conversation.
  std::vector<std::string> questions;
  /// As mentioned_words() takes them.
  std::vector<std::string> words;
  /// How many requests with the state sentence, and how many without.
  std::uint32_t count = 0;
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

  /// Why there is no speech to judge; empty if there is.
  [[nodiscard]] std::string failure() const;
};

struct ProbeResult {
  std::string sentence;
  std::vector<Trial> trials;
  /// Why it ended early; empty if it did not.
  std::string stopped;
};

/// Asks with and without the state sentence by turns; nothing else differs within a pair, and no
/// reply affects a later request. It stops when it is cancelled or the server keeps failing.
Result<ProbeResult> probe_character(Stage& stage, Character who, const Conversation& conversation,
                                    const Probe& probe,
                                    const std::function<Completion(const ChatRequest&)>& ask,
                                    const std::function<void(const Trial&)>& on_trial);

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

/// For a terminal: each reply, and then both rates.
[[nodiscard]] std::string probe_as_text(const ProbeResult& result);

[[nodiscard]] std::string probe_as_json(const Probe& probe, const ProbeResult& result);

}  // namespace mien::playtest
