#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "mien/mien.hpp"

namespace mien {

inline std::ostream& operator<<(std::ostream& out, Status status) {
  return out << name(status);
}

}  // namespace mien

namespace mien::test {

/// Throws if the catalog has an error, unless `keep_going` is set.
[[nodiscard]] std::vector<std::byte> blob_of(std::string_view yaml, bool keep_going = false);

/// A blob, its catalog, and a world with its memory. Whatever must work throws if it does not.
struct Game {
  explicit Game(std::vector<std::byte> compiled, const WorldOptions& options = {},
                Journal* journal = nullptr);
  explicit Game(std::string_view yaml, const WorldOptions& options = {})
      : Game(blob_of(yaml), options) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  Character add(std::string_view id, std::string_view character = {},
                const SpawnOptions& options = {});
  [[nodiscard]] double value(Character who, std::string_view axis,
                             std::string_view toward = {}) const;
  /// "-" for no band.
  [[nodiscard]] std::string band(Character who, std::string_view axis,
                                 std::string_view toward = {}) const;
  [[nodiscard]] std::string prompt(Character who, const DescribeOptions& options = {}) const;

  [[nodiscard]] std::string save(Character who) const;
  [[nodiscard]] std::string save() const;
  Status reload(std::vector<std::byte> next_blob);

  /// A load as "restored KEPT_NAMES", and a crossing as "microseconds who axis(target) from>to up
  /// reason". Of any other event it gives the time, who, and the type's number.
  std::vector<std::string> drain();
  /// Advances by all of `step`, and returns the events that were waiting or came.
  std::vector<std::string> play(Time step);

  std::vector<std::byte> blob;
  Catalog catalog;
  std::vector<std::byte> memory;
  World world;
};

}  // namespace mien::test
