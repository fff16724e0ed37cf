#include "playtest/model/client.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string_view>

#include "compiler/text/characters.hpp"
#include "playtest/model/http.hpp"

namespace mien::playtest {
namespace {

// A server has the model write a schema's properties in their order.
using WireJson = nlohmann::ordered_json;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::size_t longest_server_quote = 400;
// A shorter key is a dummy such as "x", and hiding it would garble ordinary replies.
constexpr std::size_t shortest_real_key = 8;

std::string key_of(const Endpoint& endpoint) {
  const char* value = std::getenv(endpoint.key_variable.c_str());
  std::string key = value != nullptr ? value : "";
  key.erase(key.find_last_not_of(blanks) + 1);
  return key.erase(0, key.find_first_not_of(blanks));
}

std::string with_each_replaced(std::string text, std::string_view part, std::string_view by) {
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size())) {
    text.replace(at, part.size(), by);
  }
  return text;
}

// A reply is JSON itself, so the key may stand in it escaped.
std::string without_key(std::string text, const std::string& key) {
  if (key.empty()) return text;
  const std::string quoted = WireJson(key).dump();
  const std::string escaped = quoted.substr(1, quoted.size() - 2);
  for (const std::string& form : {with_each_replaced(escaped, "/", "\\/"), escaped, key}) {
    text = with_each_replaced(std::move(text), form, "***");
  }
  return text;
}

std::string request_body(const Endpoint& endpoint, const ChatRequest& request,
                         const char* limit_field, bool sets_temperature) {
  WireJson body;
  if (!endpoint.model.empty()) body["model"] = endpoint.model;
  for (const ChatMessage& message : request.messages) {
    body["messages"].push_back({{"role", message.role}, {"content", message.content}});
  }
  if (request.constraint == Constraint::gbnf) body["grammar"] = request.form;
  if (request.constraint == Constraint::json_schema) {
    body["response_format"] = {
        {"type", "json_schema"},
        {"json_schema",
         {{"name", "reply"}, {"strict", true}, {"schema", WireJson::parse(request.form)}}}};
  }
  if (request.max_tokens) body[limit_field] = *request.max_tokens;
  if (!endpoint.reasoning_effort.empty()) body["reasoning_effort"] = endpoint.reasoning_effort;
  if (request.seed) body["seed"] = *request.seed;
  if (sets_temperature) body["temperature"] = 0;
  return body.dump(-1, ' ', false, WireJson::error_handler_t::replace);
}

// Empty unless there is a text at that JSON pointer.
std::string text_at(const nlohmann::json& root, const char* path) {
  const nlohmann::json::json_pointer pointer(path);
  if (!root.contains(pointer) || !root.at(pointer).is_string()) return "";
  return root.at(pointer).get<std::string>();
}

// The server's own account of what went wrong, as a tail for a message.
std::string server_words(const std::string& body, const std::string& key) {
  const auto root = nlohmann::json::parse(body, nullptr, false);
  std::string words;
  for (const char* path : {"/error/message", "/error", "/message", "/detail"}) {
    if (words.empty()) words = text_at(root, path);
  }
  // The key is hidden before the text is shortened, which could leave a part of it.
  words = without_key(words.empty() ? body : words, key);
  words.erase(words.find_last_not_of(blanks) + 1);
  if (words.size() > longest_server_quote) {
    std::size_t end = longest_server_quote;
    while (end > 0 && compiler::is_utf8_continuation(words[end])) --end;
    words = words.substr(0, end) + "...";
  }
  return words.empty() ? "" : ": " + words;
}

bool blames_the_form(std::string words) {
  for (char& byte : words) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
  return has("schema") || has("grammar") || has("response_format");
}

Completion http_failure(const HttpResponse& response, const Endpoint& endpoint,
                        Constraint constraint, const std::string& key) {
  const long status = response.status;
  const std::string words = server_words(response.body, key);
  const std::string cause = fmt::format("(HTTP {}){}", status, words);
  if (status == 401 || status == 403) {
    return {ChatFailure::unauthorized,
            key.empty()
                ? fmt::format("the server wants a key, and {} is not set {}", endpoint.key_variable,
                              cause)
                : fmt::format("the server refused the key in {} {}", endpoint.key_variable, cause)};
  }
  if (status == 429) {
    const std::string wait =
        response.retry_after > 0 ? fmt::format("; try again in {} s", response.retry_after) : "";
    return {ChatFailure::rate_limited, fmt::format("rate limit reached{} {}", wait, cause)};
  }
  if (status < 400) {
    return {ChatFailure::http_error, "the server redirects, which is not followed " + cause};
  }
  if (constraint != Constraint::none && blames_the_form(words)) {
    return {ChatFailure::form_refused,
            fmt::format("the server refused the {}; try another constraint {}",
                        constraint == Constraint::gbnf ? "grammar" : "schema", cause)};
  }
  const char* headline = status == 404  ? "the server has no such path or model "
                         : status < 500 ? "the server refused the request "
                                        : "the server failed ";
  return {ChatFailure::http_error, headline + cause};
}

struct MessageContent {
  std::string text;
  bool has_reasoning = false;
};

// `content` is a text, or a list of parts, of which only those of text are the reply.
MessageContent content_of(const nlohmann::json& message) {
  MessageContent content{.text = text_at(message, "/content")};
  for (const char* path : {"/reasoning", "/reasoning_content", "/thinking"}) {
    if (text_at(message, path).find_first_not_of(blanks) != std::string::npos) {
      content.has_reasoning = true;
    }
  }
  if (!message.contains("content") || !message["content"].is_array()) return content;
  for (const nlohmann::json& part : message["content"]) {
    const std::string type = text_at(part, "/type");
    const bool is_thought = part.contains("thought") && part["thought"] == true;
    if (is_thought || type.find("thinking") != std::string::npos || type.starts_with("reasoning")) {
      content.has_reasoning = true;
    } else if (type.empty() || type == "text" || type == "output_text") {
      content.text += part.is_string() ? part.get<std::string>() : text_at(part, "/text");
    }
  }
  return content;
}

Completion read_completion(const std::string& body, const std::string& key) {
  if (body.find_first_not_of(blanks) == std::string::npos) {
    return {ChatFailure::empty_reply, "the server's response is empty"};
  }
  const auto root = nlohmann::json::parse(body, nullptr, false);
  if (root.is_discarded()) {
    return {ChatFailure::not_json, "the response is not JSON" + server_words(body, key)};
  }
  if (!root.contains(nlohmann::json::json_pointer("/choices/0/message"))) {
    return {ChatFailure::empty_reply,
            "the response is empty of any chat reply" + server_words(body, key)};
  }
  const std::string secret = key.size() >= shortest_real_key ? key : "";
  const nlohmann::json& message = root.at(nlohmann::json::json_pointer("/choices/0/message"));
  const MessageContent content = content_of(message);
  const bool is_blank = content.text.find_first_not_of(blanks) == std::string::npos;
  Completion completion{.text = without_key(content.text, secret),
                        .model = without_key(text_at(root, "/model"), secret)};
  const std::string finish = text_at(root, "/choices/0/finish_reason");
  if (finish == "tool_calls" && is_blank) {
    completion.failure = ChatFailure::empty_reply;
    completion.message = "the model's reply is empty: it called a tool, though none is offered";
  } else if (is_blank && content.has_reasoning && finish != "content_filter") {
    completion.failure = ChatFailure::only_reasoning;
    completion.message =
        finish == "length"
            ? "the model was cut off at the limit on tokens while still reasoning"
            : "the server put all that the model wrote into its reasoning, which is never spoken";
  } else if (finish == "length" || finish == "content_filter") {
    completion.failure = ChatFailure::cut_off;
    completion.message = finish == "length" ? "the reply was cut off at the limit on tokens"
                                            : "the reply was cut off by the server's filter";
  } else if (is_blank) {
    completion.failure = ChatFailure::empty_reply;
    completion.message =
        "the model's reply is empty" + server_words(text_at(message, "/refusal"), key);
  }
  return completion;
}

}  // namespace

std::string endpoint_fault(const Endpoint& endpoint) {
  const std::string key = key_of(endpoint);
  if (std::any_of(key.begin(), key.end(), [](char byte) { return byte < ' ' || byte > '~'; })) {
    return "the key in " + endpoint.key_variable + " has a line break or is not plain ASCII";
  }
  return chat_url(endpoint.url).fault;
}

Completion complete(const Endpoint& endpoint, const ChatRequest& request,
                    const std::atomic<bool>* cancel) {
  if (std::string fault = endpoint_fault(endpoint); !fault.empty()) {
    return {ChatFailure::bad_endpoint, std::move(fault)};
  }
  const std::string key = key_of(endpoint);
  const char* limit_field = "max_tokens";
  bool sets_temperature = request.is_greedy;
  const auto post = [&] {
    return post_json(chat_url(endpoint.url), key,
                     request_body(endpoint, request, limit_field, sets_temperature),
                     endpoint.timeout, cancel);
  };
  HttpResponse response = post();
  const auto blames = [&](const char* field) {
    return response.status == 400 && response.body.find(field) != std::string::npos;
  };
  // OpenAI's newer models take only this name, which Ollama does not list, and no temperature.
  if (constexpr const char* newer_field = "max_completion_tokens"; blames(newer_field)) {
    limit_field = newer_field;
    response = post();
  }
  if (sets_temperature && blames("temperature")) {
    sets_temperature = false;
    response = post();
  }
  if (response.failure != ChatFailure::none) {
    return {response.failure,
            without_key(response.message, key.size() >= shortest_real_key ? key : "")};
  }
  if (response.status >= 300) return http_failure(response, endpoint, request.constraint, key);
  return read_completion(response.body, key);
}

}  // namespace mien::playtest
