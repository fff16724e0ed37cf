#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <set>
#include <vector>

// What a condition demands of the quantities that it reads, and a search for a way to meet it.

namespace mien::compiler::catalog {

/// The doubles from `low` to `high`, both included.
struct Extent {
  double low = std::numeric_limits<double>::lowest();
  double high = std::numeric_limits<double>::max();
  /// Only the whole ones.
  bool is_whole = false;
};

/// Quantities and demands are named by the numbers that adding them gives.
class Demands {
 public:
  std::size_t add_quantity(const Extent& extent);
  [[nodiscard]] Extent extent_of(std::size_t quantity) const { return extents_[quantity]; }

  std::size_t add_range(std::size_t quantity, double low, double high);
  std::size_t add_both(std::size_t first, std::size_t second);
  std::size_t add_either(std::size_t first, std::size_t second);

  /// False only if no values meet it. It gives up in a time that is linear in the number of
  /// demands.
  [[nodiscard]] bool may_be_met(std::size_t demand);

  /// The quantities for which may_be_met() has run out of values.
  [[nodiscard]] const std::set<std::size_t>& exhausted() const { return exhausted_; }

 private:
  struct Demand {
    enum class Kind : std::uint8_t { range, both, either };
    Kind kind;
    /// A range's quantity, or the two demands.
    std::size_t first;
    std::size_t second = 0;
    double low = 0;
    double high = 0;
  };
  struct Narrowing {
    std::size_t quantity;
    Extent before;
  };

  std::size_t add(const Demand& demand);
  /// Narrows the quantities, and leaves each `either` for later. False if one has no value left.
  bool assume(std::size_t demand);
  /// Whether the `either`s from `next` on can be met too.
  bool choose_from(std::size_t next);
  void undo_to(std::size_t narrowings, std::size_t choices);

  std::vector<Extent> extents_;
  std::vector<Demand> demands_;
  std::vector<Narrowing> narrowings_;
  std::vector<std::size_t> choices_;
  std::set<std::size_t> exhausted_;
  std::size_t steps_ = 0;
};

}  // namespace mien::compiler::catalog
