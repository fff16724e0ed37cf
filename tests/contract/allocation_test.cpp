#include <cstdlib>
#include <new>

#include "tests/contract/counted_allocations.hpp"
#include "tests/contract/use_state_and_prompts.hpp"
#include "tests/runtime/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("the allocation counter sees new and malloc") {
  CHECK(allocations_in([] { ::operator delete(::operator new(1)); }) == 1);
  CHECK(allocations_in([] {
          void* volatile block = std::malloc(1);
          std::free(block);
        }) == 1);
}

TEST_CASE("nothing is allocated from open to describe") {
  const auto blob = blob_of(inn);
  std::vector<std::byte> memory(1U << 20U);
  bool worked = false;
  CHECK(allocations_in([&] { worked = use_state_and_prompts(blob, memory); }) == 0);
  CHECK(worked);
}

}  // namespace mien::test
