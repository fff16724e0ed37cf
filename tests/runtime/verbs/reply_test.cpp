#include <fmt/format.h>

#include <cmath>

#include "tests/runtime/verbs/tavern.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_catalog.hpp"

namespace mien::test {
namespace {

std::string feeling(std::string_view axis, std::string_view delta,
                    std::string_view reason = "why") {
  return fmt::format(R"({{"verb":"feel","params":{{"axis":"{}","delta":{},"reason":"{}"}}}})", axis,
                     delta, reason);
}

std::string saying(std::string_view action) {
  return fmt::format(R"({{"say":"Hi","action":{}}})", action);
}

constexpr std::string_view serving =
    R"({"verb":"serve","params":{"toast":"a\nb","table":[1,2,3],"warm":true,"price":-0.5,"mugs":2.0}})";

std::string serving_with(std::string_view before, std::string_view after) {
  std::string text(serving);
  return text.replace(text.find(before), before.size(), after);
}

struct Table : Game {
  Table() : Game(tavern, {.reason_length = 5}), mara(add("mara", "mara")) {}

  Reply hear(std::string_view text, const Turn& turn = with_guests) {
    heard.assign(text.begin(), text.end());
    buffer = std::vector<char>(text.size());
    return accept_reply(world, mara, {heard.data(), heard.size()}, buffer, turn);
  }

  Character mara;
  std::vector<char> heard;
  std::vector<char> buffer;
};

}  // namespace

TEST_CASE("a reply is read in a fence, after thinking or words, in any order of keys, or bare") {
  const std::string action = feeling("cheer", "-1");
  const std::string reply = saying(action);
  for (const std::string& text :
       {reply, "\xEF\xBB\xBF\n " + reply + "\n", "```json\n" + reply + "\n```",
        "```" + reply + "```", "Here you go:\r\n```JSON\r\n" + reply + "\r\n```\r\nEnjoy.",
        "```json\n" + reply, "<think>{\"verb\":\"race\"} ```</think>\n" + reply, "Sure! " + reply,
        "Mara:\n" + reply + "\nThat is all.", "`" + reply + "`", "``` json\n" + reply + "\n```",
        "~~~json\n" + reply + "\n~~~", "<thinking>hm</thinking>" + reply,
        "so be it</think>```\n" + reply + "```",
        "{\"action\":" + action + ",\"mood\":[],\"say\":\"Hi\"}",
        "{\"say\":\"Hi\"," + action.substr(1)}) {
    CAPTURE(text);
    Table table;
    const Reply heard = table.hear(text);
    CHECK(heard.status == Status::ok);
    CHECK(heard.say == "Hi");
    CHECK(heard.verb == "feel");
    CHECK(table.value(table.mara, "cheer") == -1.5);
  }
}

TEST_CASE("prose, and JSON with no action, is speech") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {" Just talking.\n", "Just talking."},
      {"[sighs] I {really} am", "[sighs] I {really} am"},
      {R"(It reads {"x": 1}.)", R"(It reads {"x": 1}.)"},
      {R"(I "say" {no})", R"(I "say" {no})"},
      {"<think>hm</think> No.", "No."},
      {"```text\nNo.\n```", "No."},
      {R"({"say":"a \"b\" \u00e9"})", "a \"b\" é"},
      {R"({"say":"</think> ```{}","action":null})", "</think> ```{}"}};
  Table table;
  const auto before = table.memory;
  for (const auto& [text, speech] : cases) {
    const Reply heard = table.hear(text);
    CHECK(heard.status == Status::ok);
    CHECK(heard.say == speech);
    CHECK(heard.verb.empty());
  }
  CHECK(table.memory == before);
}

TEST_CASE("reasoning is neither spoken nor obeyed, in any wrapper") {
  const std::vector<std::pair<std::string, std::string>> wrappers{
      {"<think>", "</think>"},
      {"<THINKING>\n", "\n</Thinking>\n\n"},
      {"<reasoning effort=\"low\">", "</reasoning>"},
      {"<thought>", "</thought>"},
      {"<internal_reasoning>", "</internal_reasoning>"},
      {"<seed:think>", "</seed:think>"},
      {"[THINK]", "[/THINK]"},
      {"[think]", "[/think]"},
      {"◁think▷", "◁/think▷"},
      {"<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"},
      {"<|begin_of_thought|>", "<|end_of_thought|><|begin_of_solution|>"},
      {"<|inner_prefix|>", "<|inner_suffix|>"},
      {"<|channel>thought\n", "<channel|>"},
      {"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"},
      {"<|start|>assistant<|channel|>analysis<|message|>",
       "<|channel|>final <|constrain|>json<|message|>"},
      {"analysisHm. ", "assistantfinal"},
      {"<reasoning>", "</reasoning><reply>"},
      {"<think>a</think><reflection>", "</reflection>"},
      {"<think><reflection>a</reflection>", "</think><answer>"}};
  const std::string tempting = saying(feeling("trust", "1"));
  const std::string reply = saying(feeling("cheer", "-1"));
  for (const auto& [opener, closer] : wrappers) {
    for (const std::string& thought :
         {std::string("She lies."), tempting, "Maybe " + tempting + ", or {'say': ... no.",
          "```json\n" + tempting + "\n```", std::string(R"(Or {"say": "</think>"}, no.)")}) {
      CAPTURE(opener, thought);
      Table table;
      const auto before = table.memory;
      const std::string closed = thought + closer;
      const std::string block = opener + closed;
      for (const std::string& start : {block, closed}) {
        const Reply heard = table.hear(start + "No.");
        CHECK(heard.status == Status::ok);
        CHECK(heard.say == "No.");
        CHECK(table.hear(start).status == Status::malformed);
      }
      const Reply cut_off = table.hear(opener + thought);
      CHECK(cut_off.status == Status::malformed);
      CHECK(cut_off.say.empty());
      CHECK(table.memory == before);
      CHECK(table.hear(block + reply).argument("axis").text == "cheer");
    }
  }
}

TEST_CASE("speech on either side of reasoning is kept") {
  Table table;
  CHECK(table.hear("Well. <think>a</think> No.<think>b</think>").say == "Well. No.");
  CHECK(table.hear("Thinking...\nShe lies.\n...done thinking.\n\nNo.").say == "No.");
  CHECK(table.hear("No. <think>" + feeling("cheer", "1")).say == "No.");
  CHECK(table.hear("```thinking\n" + feeling("cheer", "1") + "\n```\nNo.").say == "No.");
  CHECK(table.hear(saying("null") + "<think>" + feeling("cheer", "1") + "</think>").say == "Hi");
  CHECK(table.value(table.mara, "cheer") == 0);
  CHECK(accept_reply(table.world, table.mara, "<think>a</think>No.</s>", {}).say == "No.");
  CHECK(accept_reply(table.world, table.mara, "A<think></think>B", {}).status ==
        Status::buffer_too_small);
}

TEST_CASE("a token that ends the turn is dropped, with all that follows it") {
  Table table;
  for (const std::string& ending : std::vector<std::string>{
           "<|im_end|>", "<|eot_id|>", "<|eom_id|>", "<|endoftext|>", "<|end_of_text|>", "</s>",
           "<end_of_turn>", "<eos>", "<|end|>", "<|return|>", "<turn|>", "<｜end▁of▁sentence｜>",
           "<|END_OF_TURN_TOKEN|>", "<|user|>", "<|im_start|>user", "[END FINAL RESPONSE]"}) {
    for (const std::string& tail : {ending, " " + ending + "\nGo on. " + feeling("cheer", "1")}) {
      CAPTURE(tail);
      CHECK(table.hear("Hi" + tail).say == "Hi");
      CHECK(table.hear(saying("null") + tail).say == "Hi");
    }
  }
  CHECK(table.hear("<|im_start|>assistant\nHi<|im_e").say == "Hi");
  CHECK(table.value(table.mara, "cheer") == 0);
}

TEST_CASE("near-JSON and tool calls are refused, and never spoken") {
  const std::string action = feeling("cheer", "1");
  Table table;
  const auto before = table.memory;
  for (const std::string& text : std::vector<std::string>{
           "{'say': 'Hi', 'action': None}",
           "{say: \"Hi\", action: null}",
           "{“say”: “Hi”, “action”: null}",
           R"({"say": "Hi", "action": null,})",
           R"({"say": "Hi", "action": None})",
           "{ // mine\n\"say\": \"Hi\"}",
           "{\"say\": \"Hi\nthere\"}",
           R"({"say": "Hi)",
           R"("say": "Hi", "action": null})",
           R"("{\"say\": \"Hi\", \"action\": null}")",
           R"({"speech": "Hi"})",
           R"({"utterance": "Hi", "action": null})",
           "{'say': 'Hi', 'action': " + action + "}",
           "{'say': 'a </think> b', 'action': None}",
           "say: Hi\naction: null",
           "Thought: maybe " + action + ", but no.",
           R"(<tool_call>{"name": "serve", "arguments": {}}</tool_call>)",
           "<tool_call>serve</tool_call>",
           R"([TOOL_CALLS]serve[ARGS]{"mugs": 1})",
           R"([TOOL_CALLS][{"name": "serve"}])",
           R"(<function=serve>{"mugs": 1}</function>)",
           "<function=serve><parameter=mugs>1</parameter></function>",
           "<|python_tag|>serve.call(mugs=1)",
           "<｜tool▁calls▁begin｜>serve<｜tool▁calls▁end｜>",
           "[serve(mugs=1)]",
           "Hi [action: serve]",
           R"({say "Hi"})",
           "<|start|>assistant to=functions.serve<|channel|>commentary<|message|>{}<|call|>",
           "```tool_code\nserve\n```",
           "<say>Hi</say><action>serve</action>"}) {
    for (const std::string& whole : {text, "My answer:\n" + text, "```json\n" + text + "\n```"}) {
      CAPTURE(whole);
      const Reply heard = table.hear(whole);
      CHECK(heard.status == Status::malformed);
      CHECK(heard.say.empty());
    }
  }
  CHECK(table.memory == before);
  CHECK(table.hear("<tool_call>" + action + "</tool_call>").verb == "feel");
  CHECK(table.hear(R"({"speech": "Hi", "action": null})").say == "Hi");
}

TEST_CASE("speech that only resembles markup stays as it is") {
  Table table;
  for (const std::string_view text :
       {"It's Tom's, isn't it?", "Love you <3", "I {don't} know :-{", "[thinking] Maybe.",
        "<sighs> No.", "3 < answer and 5 > 4", "\"No,\" I say: never.", "Say: have we met?",
        "I think (so they say) it's <b>mine</b>.", "analysis is dull", "“Out!” 「出て行け」"}) {
    CHECK(table.hear(text).say == text);
  }
  for (const std::string text :
       {"<think>a</think>b", "</s><|im_end|>", "{'say': 1}", "<tool_call>"}) {
    const std::string reply = R"({"say": ")" + text + R"(", "action": null})";
    CHECK(table.hear(reply).say == text);
    CHECK(table.hear("<think>hm</think>Sure: " + reply + "<|im_end|>").say == text);
  }
}

// Were any of these quadratic, it would run for many minutes.
TEST_CASE("a long run of one opening mark is read to its end") {
  Table table;
  for (const std::string_view mark :
       {"{", "{\"a\":", "{\"", "<", "[", "<|", "a<think></think>", "\n", "\\", "a("}) {
    std::string text;
    while (text.size() < 300'000) text += mark;
    CHECK(table.hear("Hm " + text + " </think>No.").say == "No.");
  }
}

TEST_CASE("arguments come typed, in the order declared") {
  Table table;
  const Reply heard = table.hear(serving);
  REQUIRE(heard.status == Status::ok);
  REQUIRE(heard.arguments().size() == 5);
  CHECK(heard.arguments()[0].name == "mugs");
  CHECK(heard.argument("mugs") == Value(2));
  CHECK(heard.argument("price") == Value(-0.5));
  CHECK(heard.argument("warm") == Value(true));
  CHECK(heard.argument("table") == Value(Point{1, 2, 3}));
  CHECK(heard.argument("toast") == Value("a\nb"));
  CHECK(heard.argument("tip") == Value());
  CHECK(accept_reply(table.world, table.mara, serving, {}).status == Status::buffer_too_small);
}

TEST_CASE("a refused reply names its fault and changes no byte") {
  const std::string fine = feeling("cheer", "1");
  std::vector<std::pair<std::string, Status>> cases{
      {R"({"verb":"fly"})", Status::unknown_verb},
      {R"({"verb":"juggle"})", Status::unknown_verb},
      {R"({"verb":"confide","params":{}})", Status::verb_gated},
      {feeling("sleepiness", "-1"), Status::axis_closed}};
  for (const std::string& text :
       {feeling("luck", "1"), feeling("cheer", "\"1\""), feeling("cheer", "1e999"),
        feeling("cheer", "1,\"x\":1"), feeling("sleepiness", "1,\"axis\":\"cheer\""),
        std::string(R"({"verb":"feel"})"),
        std::string(R"({"verb":"race","params":{"rival":"ann","stake":"coin"}})"),
        std::string(R"({"verb":"race","params":["tom","coin"]})"), serving_with("2.0", "2.5"),
        serving_with("2.0", "4"), serving_with("-0.5", "-1.01"), serving_with("true", "1"),
        serving_with("1,2,3", "1,2"), serving_with("1,2,3", "1,2,3,4"),
        serving_with(R"("a\nb")", "null")}) {
    cases.emplace_back(text, Status::bad_params);
  }
  const std::vector<std::string> broken{std::string(" \n"),
                                        std::string("{}"),
                                        std::string("<think>and then"),
                                        std::string("```json"),
                                        std::string("\xFF"),
                                        std::string(R"({"say":5})"),
                                        fine + fine,
                                        "Sure: " + fine + fine,
                                        "Sure: " + fine.substr(0, 20),
                                        "```json\n[" + fine + "," + fine + "]\n```",
                                        "[" + fine + "]",
                                        saying("[" + fine + "," + fine + "]"),
                                        saying(fine + ",\"action\":" + fine),
                                        saying("\"feel\""),
                                        saying(fine + ",\"verb\":\"race\""),
                                        "{\"say\":\"Hi\",\"actions\":[" + fine + "]}",
                                        "```\n" + fine + "\n```\n```\n" + fine + "\n```"};
  for (const std::string& text : broken) {
    cases.emplace_back(text, Status::malformed);
  }
  for (std::size_t size = 1; size < saying(fine).size(); ++size) {
    cases.emplace_back(saying(fine).substr(0, size), Status::malformed);
  }
  Table table;
  const auto before = table.memory;
  for (const auto& [text, status] : cases) {
    CAPTURE(text);
    const Reply heard = table.hear(text);
    CHECK(heard.status == status);
    CHECK((heard.verb.empty() && heard.arguments().empty()));
  }
  CHECK(table.hear(saying(R"({"verb":"fly"})")).say == "Hi");
  CHECK(table.memory == before);
}

TEST_CASE("feel is bounded before and after sensitivity, and moves toward the listener") {
  Table table;
  REQUIRE(table.hear(feeling("cheer", "1e300")).status == Status::ok);
  CHECK(table.value(table.mara, "cheer") == 2);
  REQUIRE(table.hear(feeling("trust", "-7", "ééééé"), {.toward = "tom"}).status == Status::ok);
  CHECK(table.value(table.mara, "trust", "tom") == -0.5);
  CHECK(table.value(table.mara, "trust", "player") == 0);
}

TEST_CASE("no reply, however mangled, moves a closed axis or an open one past its bound") {
  const std::vector<std::string> seeds{saying(feeling("cheer", "-900")),
                                       feeling("trust", "3.5"),
                                       feeling("sleepiness", "-5"),
                                       "```json\n" + feeling("cheer", "2") + "```",
                                       std::string(serving),
                                       R"({"verb":"confide","params":{}})"};
  Dice dice(1);
  Table table;
  std::size_t moved = 0;
  for (int round = 0; round < 30'000; ++round) {
    std::string text = seeds[dice.below(seeds.size())];
    for (auto edits = dice.below(4); edits > 0 && !text.empty(); --edits) {
      const std::string& donor = seeds[dice.below(seeds.size())];
      const std::size_t at = dice.below(text.size());
      const std::size_t length = dice.below(6);
      const std::size_t start = dice.below(donor.size());
      text.replace(at, length,
                   donor.substr(start, dice.below(dice.pick<std::uint64_t>({3, 12, 80}))));
    }
    const Reply heard = table.hear(text);
    const double cheer = std::abs(table.value(table.mara, "cheer"));
    const double trust = std::abs(table.value(table.mara, "trust", "player"));
    const bool within_bounds = cheer <= 2 && trust <= 0.5 && (cheer == 0 || trust == 0);
    const bool accounted = cheer + trust == 0 || heard.verb == "feel";
    if (!within_bounds || !accounted || heard.verb == "confide" ||
        table.value(table.mara, "sleepiness") != 0) {
      FAIL(text);
    }
    if (cheer + trust > 0) ++moved;
    (void)set(table.world, table.mara, "cheer", 0);
    (void)set(table.world, table.mara, "trust", 0, {.toward = "player"});
  }
  CHECK(moved > 1000);
}

}  // namespace mien::test
