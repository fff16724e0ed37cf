#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "playtest/stage/stage.hpp"

namespace mien::editor {

struct ValueSample {
  Time time{};
  double value = 0;
};

/// The values that a play has had, for plots. A straight stretch takes two samples, and a series
/// that outgrows its limit loses every other one.
class ValueLog {
 public:
  static constexpr std::size_t max_samples = 4096;
  static constexpr std::size_t max_series = 4096;
  static constexpr std::chrono::minutes usual_gap{5};

  /// Notes every value of everyone, and each relationship that has been written.
  void sample(const playtest::Stage& stage);
  /// The same, unless the last sample is less than a minute old.
  void sample_if_due(const playtest::Stage& stage);
  /// One value alone, which is quick however many there are.
  void sample_one(const playtest::Stage& stage, const std::string& who, const std::string& axis,
                  const std::string& toward);
  void drop_after(Time time);

  /// In order of time. Two at one time are a jump.
  [[nodiscard]] const std::vector<ValueSample>& series(std::string_view who, std::string_view axis,
                                                       std::string_view toward) const;

 private:
  void add(std::string_view who, std::string_view axis, std::string_view toward,
           ValueSample sample);

  /// By who, axis and target.
  std::map<std::array<std::string, 3>, std::vector<ValueSample>> series_;
  std::optional<Time> last_;
};

}  // namespace mien::editor
