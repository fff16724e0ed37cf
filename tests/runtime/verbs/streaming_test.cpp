#include <random>

#include "mien/mien.h"
#include "runtime/world/utf8.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {
namespace {

std::string streamed(std::string_view reply) {
  // A copy of the exact size, so that a sanitizer sees any read past its end.
  const std::vector<char> text(reply.begin(), reply.end());
  std::vector<char> buffer(reply.size());
  const Written speech = speech_so_far({text.data(), text.size()}, buffer);
  if (speech.status != Status::ok) FAIL("no room for " << reply);
  return std::string(speech.text);
}

}  // namespace

TEST_CASE("a reply that is cut at any byte streams a start of its final speech") {
  const std::vector<std::string_view> openings{"",
                                               " \n",
                                               "\xEF\xBB\xBF",
                                               "```json\n",
                                               R"(<think>Perhaps {"say": "draft"}.</think>)",
                                               R"(Perhaps {"say": "draft"}, or not.</think>)",
                                               "[THINK]{\"say\": \"x\"}[/THINK]\n```\n"};
  const std::vector<std::string_view> starts{
      R"({"say":")", "{ \"action\": null,\n \"say\" : \"",
      R"({"action": {"verb": "sing", "params": {"say": "not this"}}, "say": ")"};
  const std::vector<std::string_view> pieces{
      "a",        " ", "é", "酒", "🍺", "\\n", "\\\"", "\\\\", "\\u00e9", "\\ud83c\\udf7a",
      "</think>", "{", "}"};
  Game game("verbs: {sing: {params: {say: text}}}\ncharacters: {mara: {verbs: [sing]}}");
  const Character mara = game.add("mara", "mara");
  std::mt19937 dice(1);
  const auto one_of = [&](const auto& texts) { return texts[dice() % texts.size()]; };
  for (int round = 0; round < 300; ++round) {
    std::string reply(one_of(openings));
    reply += one_of(starts);
    for (auto count = dice() % 9; count > 0; --count) reply += one_of(pieces);
    reply += "\"}";
    CAPTURE(reply);
    std::vector<char> buffer(reply.size());
    const Reply judged = accept_reply(game.world, mara, reply, buffer);
    REQUIRE(judged.status == Status::ok);
    std::string before;
    for (std::size_t size = 0; size <= reply.size(); ++size) {
      const std::string speech = streamed(std::string_view(reply).substr(0, size));
      if (!judged.say.starts_with(speech) || !speech.starts_with(before) ||
          !detail::is_utf8(speech))
        FAIL("at byte " << size << " it gives " << speech);
      before = speech;
    }
    CHECK(before == judged.say);
  }
}

TEST_CASE("speech is streamed as soon as it comes, and what may be reasoning is not") {
  CHECK(streamed(R"({"say": "Sit do)") == "Sit do");
  CHECK(streamed(R"({"say": "Cheers \ud83c)") == "Cheers ");
  CHECK(streamed(R"(<think>{"say": "Go away)").empty());
  CHECK(streamed("She seems tired, so").empty());
  CHECK(streamed(R"({"action": {"verb": "sing", "params": {"say": "la)").empty());

  std::array<char, 3> buffer{};
  std::size_t size = 0;
  CHECK(mien_speech_so_far(mien_text_of(R"({"say":"Hi)"), buffer.data(), buffer.size(), &size) ==
        MIEN_OK);
  CHECK(std::string_view(buffer.data(), size) == "Hi");
  CHECK(mien_speech_so_far(mien_text_of(R"({"say":"Hello)"), buffer.data(), buffer.size(), &size) ==
        MIEN_BUFFER_TOO_SMALL);
  CHECK(size == 5);
}

}  // namespace mien::test
