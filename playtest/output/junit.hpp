#pragma once

#include <span>
#include <string>

namespace mien::playtest {

/// How one scenario fared under `mien test`.
struct TestResult {
  std::string file;
  /// Why it failed, in whole lines; empty if it passed.
  std::string faults;
  /// False if it could not be read or has errors.
  bool played = false;
  double seconds = 0;

  [[nodiscard]] bool passed() const { return faults.empty(); }
};

/// What XML cannot hold becomes U+FFFD.
[[nodiscard]] std::string junit_xml(std::span<const TestResult> results);

}  // namespace mien::playtest
