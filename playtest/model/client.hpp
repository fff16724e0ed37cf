#pragma once

#include <atomic>
#include <chrono>
#include <string>

#include "playtest/model/request.hpp"

namespace mien::playtest {

/// An OpenAI-compatible server.
struct Endpoint {
  /// A host, a base such as `http://localhost:8080/v1`, or the full path of `chat/completions`.
  std::string url;
  /// Empty for a server that has only one.
  std::string model;
  /// The environment variable that holds the key. If it is not set, no key is sent.
  std::string key_variable = "MIEN_API_KEY";
  /// Sent as `reasoning_effort`, where "none" switches reasoning off. Empty leaves it to the
  /// server.
  std::string reasoning_effort;
  /// For a whole request.
  std::chrono::milliseconds timeout = std::chrono::seconds(120);
};

/// Why no request could be sent there, for a person; empty if one could. It opens no connection.
[[nodiscard]] std::string endpoint_fault(const Endpoint& endpoint);

/// Blocks until the reply is complete, or until about 50 ms after another thread sets `cancel`.
/// Calls may run side by side. Redirects are not followed, and the key is in no text of the result.
[[nodiscard]] Completion complete(const Endpoint& endpoint, const ChatRequest& request,
                                  const std::atomic<bool>* cancel = nullptr);

}  // namespace mien::playtest
