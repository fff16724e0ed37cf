#pragma once

#include <cstdint>
#include <string_view>

#include "mien/save.hpp"
#include "runtime/json/reader.hpp"

namespace mien::detail {

/// Fills in a caller's SaveFault, if it has given one. Each call returns its status.
class FaultReport {
 public:
  FaultReport() = default;
  FaultReport(std::string_view save, SaveFault* fault) : save_(save), fault_(fault) {
    if (fault != nullptr) *fault = {};
  }

  /// `place` is within the save.
  Status at(Status status, const char* place, std::string_view key = {}) const;
  Status at(Status status, const JsonMember& member) const {
    const std::string_view quoted = member.key.text();
    return at(status, quoted.data(), {quoted.data() + 1, quoted.size() - 2});
  }

  /// `ok` if nothing is lacking. `limit` is a member of WorldOptions, whose value is `has`.
  Status lacks(Status status, std::string_view limit, std::uint64_t has, std::uint64_t needed,
               std::uint64_t room) const {
    if (needed <= room) return Status::ok;
    if (fault_ != nullptr) {
      fault_->limit = limit;
      fault_->needed = has + (needed - room);
    }
    return status;
  }

 private:
  std::string_view save_;
  SaveFault* fault_ = nullptr;
};

}  // namespace mien::detail
