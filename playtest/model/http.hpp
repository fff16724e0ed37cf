#pragma once

#include <atomic>
#include <chrono>
#include <string>

#include "playtest/model/request.hpp"

namespace mien::playtest {

struct ChatUrl {
  /// Why the text is no address; the rest is empty then.
  std::string fault;
  std::string full;
  /// Without the query, which may hold a secret.
  std::string shown;
};

/// Adds `/v1/chat/completions` to a host and `/chat/completions` to any other base.
[[nodiscard]] ChatUrl chat_url(const std::string& text);

struct HttpResponse {
  /// Set when no whole response came.
  ChatFailure failure = ChatFailure::none;
  std::string message;
  long status = 0;
  std::string body;
  /// In seconds; 0 if the server does not say.
  long long retry_after = 0;
};

/// `key` is empty for none, and `cancel` may be null.
[[nodiscard]] HttpResponse post_json(const ChatUrl& url, const std::string& key,
                                     const std::string& body, std::chrono::milliseconds timeout,
                                     const std::atomic<bool>* cancel);

}  // namespace mien::playtest
