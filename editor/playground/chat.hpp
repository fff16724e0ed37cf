#pragma once

#include <atomic>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/playground/playground.hpp"
#include "playtest/model/client.hpp"

namespace mien::editor {

/// What a reply did to one axis.
struct Felt {
  std::string axis;
  double from = 0;
  double to = 0;
  /// Empty for no band.
  std::string from_band;
  std::string to_band;
};

struct ChatTurn {
  /// The cast member that was spoken to, and who spoke.
  std::string who;
  std::string toward;
  playtest::Exchange exchange;
  /// Why no reply came, for the designer.
  std::string failure;
  /// The failure is that the model only reasoned.
  bool only_reasoned = false;
  std::vector<Felt> felt;
};

/// Talk with the playground's cast, each of whom remembers its own conversations. Only the
/// destructor waits for a server, and it cancels first.
class Chat {
 public:
  Chat() = default;
  Chat(const Chat&) = delete;
  Chat& operator=(const Chat&) = delete;
  ~Chat();

  /// With the target, in this language and form.
  [[nodiscard]] playtest::Conversation new_conversation(const Playground& playground) const;
  /// Says a line to the shown character, as the target. It cancels a turn that still waits.
  void send(const Playground& playground, const playtest::Endpoint& endpoint, std::string line);
  /// Has a reply that has come judged, against the world as it is by then. True if one has.
  bool poll(Playground& playground);
  void cancel();
  /// Cancels, and has everyone forget.
  void clear();

  /// The last turn has no reply yet.
  [[nodiscard]] bool waiting() const { return waiting_.has_value(); }
  [[nodiscard]] const std::vector<ChatTurn>& turns() const { return turns_; }

  playtest::Constraint constraint = playtest::Constraint::json_schema;
  /// Empty for each character's own.
  std::string language;

 private:
  struct Call {
    std::shared_ptr<std::atomic<bool>> cancelled;
    std::future<playtest::Completion> completion;
  };

  std::vector<ChatTurn> turns_;
  /// By a turn's `who` and `toward`.
  std::map<std::pair<std::string, std::string>, std::vector<playtest::Exchange>> histories_;
  std::optional<Call> waiting_;
  /// Cancelled, and kept until their threads have ended.
  std::vector<Call> abandoned_;
};

}  // namespace mien::editor
