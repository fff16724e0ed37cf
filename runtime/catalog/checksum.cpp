#include "runtime/catalog/checksum.hpp"

#include <bit>
#include <cstring>

namespace mien::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "blobs are read in place");

constexpr std::uint64_t prime1 = 0x9E3779B185EBCA87;
constexpr std::uint64_t prime2 = 0xC2B2AE3D27D4EB4F;
constexpr std::uint64_t prime3 = 0x165667B19E3779F9;
constexpr std::uint64_t prime4 = 0x85EBCA77C2B2AE63;
constexpr std::uint64_t prime5 = 0x27D4EB2F165667C5;

template <class Word>
std::uint64_t take(std::span<const std::byte>& bytes) {
  Word word = 0;
  std::memcpy(&word, bytes.data(), sizeof word);
  bytes = bytes.subspan(sizeof word);
  return word;
}

std::uint64_t stir(std::uint64_t lane, std::uint64_t word) {
  return std::rotl(lane + word * prime2, 31) * prime1;
}

std::uint64_t take_stripes(std::span<const std::byte>& bytes) {
  std::uint64_t a = prime1 + prime2;
  std::uint64_t b = prime2;
  std::uint64_t c = 0;
  std::uint64_t d = 0 - prime1;
  while (bytes.size() >= 32) {
    a = stir(a, take<std::uint64_t>(bytes));
    b = stir(b, take<std::uint64_t>(bytes));
    c = stir(c, take<std::uint64_t>(bytes));
    d = stir(d, take<std::uint64_t>(bytes));
  }
  std::uint64_t hash = std::rotl(a, 1) + std::rotl(b, 7) + std::rotl(c, 12) + std::rotl(d, 18);
  for (const std::uint64_t lane : {a, b, c, d}) hash = (hash ^ stir(0, lane)) * prime1 + prime4;
  return hash;
}

}  // namespace

std::uint64_t checksum(std::span<const std::byte> bytes) {
  std::uint64_t hash = bytes.size();
  hash += bytes.size() >= 32 ? take_stripes(bytes) : prime5;
  while (bytes.size() >= 8) {
    hash = std::rotl(hash ^ stir(0, take<std::uint64_t>(bytes)), 27) * prime1 + prime4;
  }
  if (bytes.size() >= 4) {
    hash = std::rotl(hash ^ (take<std::uint32_t>(bytes) * prime1), 23) * prime2 + prime3;
  }
  while (!bytes.empty()) hash = std::rotl(hash ^ (take<std::uint8_t>(bytes) * prime5), 11) * prime1;
  hash = (hash ^ (hash >> 33)) * prime2;
  hash = (hash ^ (hash >> 29)) * prime3;
  return hash ^ (hash >> 32);
}

}  // namespace mien::detail
