#include "compiler/formulas/demands.hpp"

#include <algorithm>
#include <cmath>

namespace mien::compiler::catalog {
namespace {

constexpr std::size_t steps_for_each_demand = 32;

}  // namespace

std::size_t Demands::add_quantity(const Extent& extent) {
  extents_.push_back(extent);
  return extents_.size() - 1;
}

std::size_t Demands::add(const Demand& demand) {
  demands_.push_back(demand);
  return demands_.size() - 1;
}

std::size_t Demands::add_range(std::size_t quantity, double low, double high) {
  const bool is_whole = extents_[quantity].is_whole;
  return add({Demand::Kind::range, quantity, 0, is_whole ? std::ceil(low) : low,
              is_whole ? std::floor(high) : high});
}

std::size_t Demands::add_both(std::size_t first, std::size_t second) {
  return add({Demand::Kind::both, first, second});
}

std::size_t Demands::add_either(std::size_t first, std::size_t second) {
  return add({Demand::Kind::either, first, second});
}

bool Demands::may_be_met(std::size_t demand) {
  const bool is_met = assume(demand) && choose_from(0);
  undo_to(0, 0);
  return is_met;
}

bool Demands::assume(std::size_t demand) {
  ++steps_;
  const Demand& wanted = demands_[demand];
  if (wanted.kind == Demand::Kind::both) return assume(wanted.first) && assume(wanted.second);
  if (wanted.kind == Demand::Kind::either) {
    choices_.push_back(demand);
    return true;
  }
  Extent& extent = extents_[wanted.first];
  narrowings_.push_back({wanted.first, extent});
  extent.low = std::max(extent.low, wanted.low);
  extent.high = std::min(extent.high, wanted.high);
  if (extent.low > extent.high) exhausted_.insert(wanted.first);
  return extent.low <= extent.high;
}

bool Demands::choose_from(std::size_t next) {
  if (next == choices_.size() || steps_ > steps_for_each_demand * demands_.size()) return true;
  const Demand& either = demands_[choices_[next]];
  const std::size_t narrowings = narrowings_.size();
  const std::size_t choices = choices_.size();
  for (const std::size_t side : {either.first, either.second}) {
    if (assume(side) && choose_from(next + 1)) return true;
    undo_to(narrowings, choices);
  }
  return false;
}

void Demands::undo_to(std::size_t narrowings, std::size_t choices) {
  for (; narrowings_.size() > narrowings; narrowings_.pop_back())
    extents_[narrowings_.back().quantity] = narrowings_.back().before;
  choices_.resize(choices);
}

}  // namespace mien::compiler::catalog
