#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "cli/commands.hpp"
#include "playtest/model/client.hpp"
#include "playtest/model/conversation.hpp"
#include "playtest/stage/stage.hpp"

// What `chat` and `probe` share. Faults of the call are thrown as std::invalid_argument.

namespace mien::cli {

/// One character, alone on a stage, and the server that speaks for it.
struct ModelSession {
  std::unique_ptr<playtest::Stage> stage;
  std::string id;
  playtest::Conversation conversation;
  playtest::Endpoint endpoint;

  [[nodiscard]] Character who() const { return stage->handle(id); }
};

[[nodiscard]] playtest::Endpoint endpoint_for(const ModelOptions& options);

/// Prints the catalog's diagnostics; after an error there is no stage.
[[nodiscard]] ModelSession begin_session(const ModelOptions& options);

/// As complete(), and a failure's message names the flag that helps.
[[nodiscard]] playtest::Completion ask_server(const playtest::Endpoint& endpoint,
                                              const playtest::ChatRequest& request,
                                              const std::atomic<bool>* cancel = nullptr);

/// Takes `sleepiness=95`, `trust(player)=12` or, for the middle of a band, `sleepiness=spent`.
void apply_setting(ModelSession& session, std::string_view setting);

}  // namespace mien::cli
