#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a model is asked and what its server answers. These own their texts, so they may cross
// threads.

namespace mien::playtest {

/// How the server is asked to keep the model to the form of a reply. Only llama.cpp takes GBNF.
enum class Constraint : std::uint8_t { gbnf, json_schema, none };

struct ChatMessage {
  /// "system", "user" or "assistant".
  std::string role;
  std::string content;
};

struct ChatRequest {
  std::vector<ChatMessage> messages;
  Constraint constraint = Constraint::none;
  /// The grammar or the JSON Schema, as `constraint` says.
  std::string form;
  /// Those that are not set are left to the server.
  std::optional<std::uint32_t> max_tokens;
  std::optional<std::uint32_t> seed;
  /// Asks for the likeliest reply, of a server that allows it.
  bool is_greedy = false;
};

enum class ChatFailure : std::uint8_t {
  none,
  bad_endpoint,
  cancelled,
  timed_out,
  unreachable,
  unauthorized,
  rate_limited,
  form_refused,
  http_error,
  too_large,
  not_json,
  empty_reply,
  cut_off,
  /// The model reasoned, and gave no reply.
  only_reasoning,
};

struct Completion {
  ChatFailure failure = ChatFailure::none;
  /// Names the cause of a failure for a person. It may quote the server.
  std::string message;
  /// The model's raw reply; after `cut_off`, as much as there was.
  std::string text;
  /// What the server calls the model, if it says.
  std::string model;

  [[nodiscard]] bool ok() const { return failure == ChatFailure::none; }
};

}  // namespace mien::playtest
