#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "mien/catalog.hpp"

namespace mien::playtest {

/// A verified blob that owns its bytes, and what tools need to know of it beyond mien::Catalog.
class CompiledCatalog {
 public:
  static Result<std::shared_ptr<const CompiledCatalog>> open(std::vector<std::byte> blob);

  CompiledCatalog(const CompiledCatalog&) = delete;
  CompiledCatalog& operator=(const CompiledCatalog&) = delete;

  [[nodiscard]] const Catalog& runtime() const { return *catalog_; }

  /// Game seconds per real second.
  [[nodiscard]] double clock_scale() const;
  /// A prompt's budget.
  [[nodiscard]] std::uint32_t max_tokens() const;
  /// The catalog gives it a rate.
  [[nodiscard]] bool drifts(AxisId axis) const;

  [[nodiscard]] std::vector<std::string_view> axis_names() const;
  [[nodiscard]] std::vector<std::string_view> band_names(AxisId axis) const;
  [[nodiscard]] std::vector<std::string_view> trait_names() const;
  [[nodiscard]] std::vector<std::string_view> character_names() const;
  /// The first is `player`.
  [[nodiscard]] std::vector<std::string_view> target_names() const;

 private:
  explicit CompiledCatalog(std::vector<std::byte> blob);

  std::vector<std::byte> blob_;
  Result<Catalog> catalog_;
};

}  // namespace mien::playtest
