#include <nlohmann/json.hpp>

#include "compiler/catalog/catalog.hpp"
#include "runtime/catalog/envelope.hpp"
#include "tests/runtime/presence/scene.hpp"
#include "tests/support/exercise.hpp"

namespace mien::test {

TEST_CASE("a dump tells all of presence by name") {
  using nlohmann::json;
  const Game game(parlor);
  const json dump = json::parse(compiler::dump_json(game.catalog));
  CHECK(dump["weights"] == json::parse(R"(["smile", "brow_down", "jaw"])"));
  CHECK(dump["channels"].back() == "tail");
  CHECK(dump["emotes"]["pout"] == json::parse(R"({"priority": 10, "attack": 0.15, "sustain": 1,
      "decay": 0.1, "face": {"smile": 0, "jaw": 0.5}})"));
  CHECK(dump["profiles"]["human"]["blink"] ==
        json::parse(R"({"from": "nerves", "curve": [[0, 4], [1, 0.8]]})"));
  CHECK(dump["characters"]["guest"]["profile"] == "jumpy");
  CHECK(dump["actions"]["wave"]["intents"]["face"]["clip"] == "beam");
  CHECK(dump["objects"]["painting"]["look"]["within"] == 5);
}

TEST_CASE("presence that is forged under a good checksum is refused or runs safely") {
  const Game game(parlor);
  const auto* words = detail::content(game.catalog).presence();
  const auto first = static_cast<std::size_t>(reinterpret_cast<const std::byte*>(words->Data()) -
                                              game.blob.data());
  std::size_t refused = 0;
  std::size_t ran = 0;
  for (std::size_t at = first; at < first + words->size() * sizeof(std::uint64_t); ++at) {
    auto forged = game.blob;
    forged[at] ^= at % 2 == 0 ? std::byte{0x05} : std::byte{0xC4};
    detail::seal(forged);
    const auto catalog = Catalog::open(forged);
    if (catalog && !exercise(*catalog)) FAIL("a promise is broken by a change at byte " << at);
    ++(catalog ? ran : refused);
  }
  CHECK(refused > 300);
  CHECK(ran > 300);
}

}  // namespace mien::test
