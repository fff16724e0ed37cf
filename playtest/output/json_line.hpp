#pragma once

#include <string>

#include "playtest/stage/records.hpp"

namespace mien::playtest {

/// One JSON object and a line end.
[[nodiscard]] std::string json_line(const Record& record);

}  // namespace mien::playtest
