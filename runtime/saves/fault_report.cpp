#include "runtime/saves/fault_report.hpp"

#include <algorithm>

namespace mien::detail {

Status FaultReport::at(Status status, const char* place, std::string_view key) const {
  if (fault_ == nullptr) return status;
  const std::string_view before(save_.data(), place);
  fault_->line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
  fault_->column = before.size() - (before.rfind('\n') + 1) + 1;
  fault_->key = key;
  return status;
}

}  // namespace mien::detail
