#include "runtime/catalog/envelope.hpp"
#include "tests/presence/scene.hpp"
#include "tests/support/exercise.hpp"

namespace mien::test {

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
