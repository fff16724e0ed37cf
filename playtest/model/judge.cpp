#include "playtest/model/judge.hpp"

#include <fmt/format.h>

#include <array>

#include "compiler/text/characters.hpp"
#include "playtest/stage/values.hpp"

namespace mien::playtest {
namespace {

struct JudgedExample {
  std::string_view claim;
  std::string_view speech;
  std::string_view verdict;
};

// A small model says yes to nearly everything without these.
constexpr auto judged_examples = std::to_array<JudgedExample>({
    {"is afraid", "My knees won't stop shaking.", "yes"},
    {"is angry", "The bread is almost ready.", "no"},
    {"says that the bridge is closed", "The river is high this year.", "no"},
    {"likes the listener", "It's always a joy to see you.", "yes"},
    {"is sad", "I'm doing well, thanks.", "no"},
    {"says that it rained", "We got soaked by a downpour.", "yes"},
});

constexpr std::string_view verdict_schema =
    R"({"type": "object", "properties": {"answer": {"type": "string", "enum": ["yes", "no"]}}, )"
    R"("required": ["answer"], "additionalProperties": false})";

}  // namespace

ChatRequest judge_request(std::string_view claim, std::string_view speech, Constraint constraint) {
  ChatRequest request{.constraint = constraint, .is_greedy = true};
  if (constraint == Constraint::gbnf) request.form = R"(root ::= "yes" | "no")";
  if (constraint == Constraint::json_schema) request.form = verdict_schema;
  const auto ask = [&](std::string_view what, std::string_view words) {
    request.messages.push_back({"user", fmt::format("Speech: {}\nDoes it show that the speaker {}?",
                                                    json_string(words), what)});
  };
  request.messages.push_back({"system", "Judge each speech by its meaning. Answer yes or no."});
  for (const JudgedExample& example : judged_examples) {
    ask(example.claim, example.speech);
    request.messages.push_back(
        {"assistant", constraint == Constraint::json_schema
                          ? fmt::format(R"({{"answer": "{}"}})", example.verdict)
                          : std::string(example.verdict)});
  }
  ask(claim, speech);
  return request;
}

std::optional<bool> read_verdict(std::string_view reply) {
  const std::string text = compiler::ascii_lower(reply);
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  const std::size_t reasoning_end = text.rfind("</think");
  std::size_t end = reasoning_end == std::string::npos ? 0 : text.find('>', reasoning_end);
  for (std::size_t at = 0; (at = text.find_first_of(letters, end)) != std::string::npos;) {
    end = text.find_first_not_of(letters, at);
    const std::string word = text.substr(at, end - at);
    if (word == "yes" || word == "no") return word == "yes";
    if (word != "json" && word != "answer") break;
  }
  return std::nullopt;
}

}  // namespace mien::playtest
