// Linked only to be measured.

#include "mien/mapped_file.hpp"
#include "tests/runtime/contract/use_state_and_prompts.hpp"

int main(int argc, char** argv) {
  alignas(8) static std::array<std::byte, 1U << 20U> memory;
  const auto file = mien::MappedFile::open(argv[argc - 1]);
  return file && mien::test::use_state_and_prompts(file->bytes(), memory) ? 0 : 1;
}
