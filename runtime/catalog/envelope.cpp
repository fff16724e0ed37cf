#include "runtime/catalog/envelope.hpp"

#include <cstring>

#include "runtime/catalog/checksum.hpp"

namespace mien::detail {
namespace {

struct Trailer {
  std::uint32_t version;
  std::uint32_t size;
  std::uint64_t checksum;
};
static_assert(sizeof(Trailer) == trailer_size);

constexpr std::size_t identifier_offset = 4;
constexpr std::string_view identifier = "MIEN";
constexpr std::size_t head_size = identifier_offset + identifier.size();

std::uint64_t checksum_of_file(std::span<const std::byte> file) {
  return checksum(file.first(file.size() - sizeof(Trailer::checksum)));
}

}  // namespace

void seal(std::span<std::byte> file, std::uint32_t version) {
  Trailer trailer{.version = version, .size = static_cast<std::uint32_t>(file.size())};
  std::memcpy(file.last(trailer_size).data(), &trailer, trailer_size);
  trailer.checksum = checksum_of_file(file);
  std::memcpy(file.last(trailer_size).data(), &trailer, trailer_size);
}

Result<std::span<const std::byte>> unseal(std::span<const std::byte> file) {
  if (file.size() < head_size ||
      std::memcmp(&file[identifier_offset], identifier.data(), identifier.size()) != 0) {
    return Status::not_a_blob;
  }
  if (file.size() < head_size + trailer_size) return Status::damaged;
  Trailer trailer{};
  std::memcpy(&trailer, file.last(trailer_size).data(), trailer_size);
  if (trailer.size != file.size() || trailer.checksum != checksum_of_file(file)) {
    return Status::damaged;
  }
  if (trailer.version == 0) return Status::damaged;
  if (trailer.version > format_version) return Status::newer;
  return file.first(file.size() - trailer_size);
}

}  // namespace mien::detail
