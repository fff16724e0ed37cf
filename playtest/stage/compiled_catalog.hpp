#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "compiler/core/types.hpp"
#include "mien/catalog.hpp"
#include "mien/facts.hpp"

namespace mien::playtest {

struct DeclaredType {
  compiler::catalog::TypeKind kind = compiler::catalog::TypeKind::number;
  /// Empty unless it is a choice.
  std::vector<std::string_view> choices;
};

struct Parameter {
  std::string_view name;
  DeclaredType type;
};

/// An event, an action, a script or a machine.
struct Signature {
  std::string_view name;
  std::vector<Parameter> params;
};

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

  [[nodiscard]] bool is_of_world(FactId fact) const;
  [[nodiscard]] bool is_relationship(FactId fact) const;
  [[nodiscard]] compiler::catalog::TypeKind type_of(FactId fact) const;

  [[nodiscard]] std::vector<std::string_view> axis_names() const;
  [[nodiscard]] std::vector<std::string_view> band_names(AxisId axis) const;
  [[nodiscard]] std::vector<std::string_view> trait_names() const;
  [[nodiscard]] std::vector<std::string_view> thought_names() const;
  [[nodiscard]] std::vector<std::string_view> remark_names() const;
  [[nodiscard]] std::vector<std::string_view> character_names() const;
  /// In the order of their ids.
  [[nodiscard]] std::vector<std::string_view> fact_names() const;
  /// Empty unless the fact is a choice.
  [[nodiscard]] std::vector<std::string_view> choice_names(FactId fact) const;
  /// The first is `player`.
  [[nodiscard]] std::vector<std::string_view> target_names() const;

  [[nodiscard]] bool has_behavior() const;
  /// These are in the catalog's order. The first event is `crossing`.
  [[nodiscard]] std::vector<Signature> events() const;
  [[nodiscard]] std::vector<Signature> actions() const;
  [[nodiscard]] std::vector<Signature> scripts() const;
  [[nodiscard]] std::vector<Signature> machines() const;
  [[nodiscard]] std::vector<std::string_view> object_names() const;

 private:
  explicit CompiledCatalog(std::vector<std::byte> blob);

  std::vector<std::byte> blob_;
  Result<Catalog> catalog_;
};

}  // namespace mien::playtest
