#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "mien/compiler.hpp"
#include "mien/mien.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/world/utf8.hpp"
#include "tests/runtime/verbs/tavern.hpp"

namespace {

struct Heard {
  mien::Status status = mien::Status::ok;
  std::string say;
  std::string verb;

  bool operator==(const Heard&) const = default;
};

// A refused reply changes no byte, and an accepted one stays within the designer's limits.
Heard hear(std::string_view text) {
  static const auto blob = mien::compile_text(mien::test::tavern).blob;
  static const mien::Catalog catalog = *mien::Catalog::open(blob);
  const mien::WorldOptions limits{.characters = 1,
                                  .pairs = 1,
                                  .names = 0,
                                  .rates = 0,
                                  .events = 1,
                                  .reason_length = 7,
                                  .kept_bytes = 0};
  std::vector<std::byte> memory(*mien::World::bytes_needed(catalog, limits));
  mien::World world = *mien::World::create(catalog, limits, memory);
  const mien::Character mara = *spawn(world, "mara", "mara");
  const std::vector<std::byte> before = memory;

  const std::vector<char> exact(text.begin(), text.end());
  std::vector<char> buffer(text.size());
  const mien::Reply reply =
      accept_reply(world, mara, {exact.data(), exact.size()}, buffer, mien::test::with_guests);
  const bool sound = reply.status == mien::Status::ok || reply.status >= mien::Status::malformed;
  if (!sound || (reply.verb != "feel" && memory != before) || reply.verb == "confide" ||
      reply.verb == "juggle" || *value_of(world, mara, "sleepiness") != 0 ||
      std::abs(*value_of(world, mara, "cheer")) > 2 ||
      std::abs(*value_of(world, mara, "trust", "player")) > 0.5) {
    std::abort();
  }
  return {reply.status, std::string(reply.say), std::string(reply.verb)};
}

void require(bool holds) {
  if (!holds) std::abort();
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const Heard heard = hear(text);
  require(mien::detail::is_utf8(heard.say));
  require(heard.status != mien::Status::malformed || heard.say.empty());

  // Speech that has been shown is never taken back by a later byte.
  std::vector<char> shown(size);
  std::vector<char> later(size);
  const std::string_view early = mien::speech_so_far({text.data(), size / 2}, shown).text;
  require(mien::detail::is_utf8(early));
  require(mien::speech_so_far(text, later).text.starts_with(early) ||
          text.find_first_of("<[\xE2") < size);

  // Without a double quote there is no JSON string, in which markup would be text.
  if (!has_any(text, {"\""})) {
    require(heard.verb.empty());
    require(!has_any(heard.say,
                     {"<think>", "</think>", "[THINK]", "<|im_end|>", "<tool_call>", "{'say':"}));
  }

  // Whatever reasoning holds, short of a marker, it has no effect.
  std::string lower = text;
  for (char& letter : lower) letter = static_cast<char>(letter | 0x20);
  if (!has_any(text, {"<", "[", "\xE2\x97\x81"}) &&
      !has_any(lower, {"assistantfinal", "done thinking"})) {
    require(hear("<think>" + text + "\n</think>No.") == Heard{.say = "No."});
    require(hear("<think>" + text) == Heard{.status = mien::Status::malformed});
  }

  // Any text at all can be said.
  if (mien::detail::is_utf8(text)) {
    std::vector<char> room(6 * size + 16);
    mien::detail::Writer reply(room);
    require(hear(reply.raw("{").key("say").string(text).raw("}").result().text) ==
            Heard{.say = text});
  }
  return 0;
}
