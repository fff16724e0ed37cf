#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "runtime/catalog/envelope.hpp"
#include "tests/support/exercise.hpp"

// Seals each input afresh, so that it gets past the checksum, and runs what the verifier accepts.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto input = std::as_bytes(std::span(data, size));
  std::vector<std::byte> blob(input.begin(), input.end());
  if (size >= mien::detail::trailer_size) mien::detail::seal(blob);
  const auto catalog = mien::Catalog::open(blob);
  if (catalog && !mien::test::exercise(*catalog)) std::abort();
  return 0;
}
