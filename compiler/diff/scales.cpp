#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "compiler/diff/values.hpp"
#include "compiler/shape/scalars.hpp"
#include "runtime/conditions/op_table.hpp"

namespace mien::compiler::diff {
namespace {

using blob::Op;

/// The numbers that stand for the two ends of the new range.
using Ends = std::pair<double, double>;

std::set<double> compared_with(const Catalog& catalog, Op read, std::uint32_t number) {
  std::set<double> marks;
  if (detail::content(catalog).code() == nullptr) return marks;
  const auto code = detail::all(detail::content(catalog).code());
  const auto is_read = [&](std::size_t at) {
    return code[at].op() == read && code[at].index() == number;
  };
  const auto note = [&](std::size_t at) {
    if (code[at].op() == Op::constant) marks.insert(code[at].number());
  };
  for (std::size_t at = 2; at < code.size(); ++at) {
    const Op op = code[at].op();
    if (detail::row_of(op).kind == detail::OpKind::compares &&
        detail::row_of(op).input_count == 2) {
      if (is_read(at - 2)) note(at - 1);
      if (is_read(at - 1)) note(at - 2);
    } else if (op == Op::within && at >= 3 && is_read(at - 3)) {
      note(at - 2);
      note(at - 1);
    }
  }
  return marks;
}

/// Maps a number linearly from one pair of ends to another.
double mapped(double number, const Ends& from, const Ends& to) {
  if (from == to) return number;
  if (from.first == from.second) return to.first;
  if (number == from.second) return to.second;
  return to.first + (number - from.first) * (to.second - to.first) / (from.second - from.first);
}

Ends ends_of(const Scale& scale) {
  return {scale.min, scale.max};
}

Ends ends_of(const blob::Rescaling& scale) {
  return {scale.at_min(), scale.at_max()};
}

std::optional<Ends> stated_conversion(const Scale& was, const Scale& is) {
  if (is.earlier.size() <= was.earlier.size()) return std::nullopt;
  return ends_of(is.earlier[was.earlier.size()]);
}

/// The entries that keep the meaning of still older saves, where `ends` are on the old scale.
std::vector<Ends> earlier_entries(const Scale& was, const Ends& ends) {
  std::vector<Ends> entries;
  for (const blob::Rescaling& one : was.earlier) {
    entries.emplace_back(mapped(ends.first, ends_of(was), ends_of(one)),
                         mapped(ends.second, ends_of(was), ends_of(one)));
  }
  return entries;
}

/// The `rescaled_from` to suggest, with an entry for the old scale if there is a conversion.
std::string declaration(const Scale& was, const Scale& is, const std::optional<Ends>& conversion) {
  std::vector<Ends> entries = earlier_entries(was, conversion.value_or(ends_of(is)));
  if (conversion) entries.push_back(*conversion);
  std::vector<std::string> ranges;
  ranges.reserve(entries.size());
  for (const auto& [min, max] : entries) ranges.push_back(range_text(min, max));
  return fmt::format("`rescaled_from: [{}]`", fmt::join(ranges, ", "));
}

bool keeps_earlier_scales(const Scale& was, const Scale& is) {
  if (is.earlier.size() < was.earlier.size()) return false;
  const auto is_same = [](const Ends& needed, const blob::Rescaling& given) {
    const Scale size{.min = needed.first, .max = needed.second};
    return is_near(needed.first, given.at_min(), size) &&
           is_near(needed.second, given.at_max(), size);
  };
  return std::ranges::equal(earlier_entries(was, stated_conversion(was, is).value_or(ends_of(is))),
                            is.earlier.first(was.earlier.size()), is_same);
}

bool fits_range(const Scale& was, const Scale& is) {
  const auto fits = [&](double end) {
    const double number = converted(end, was, is);
    return is_near(number, std::clamp(number, is.min, is.max), is);
  };
  return !is.bounded || (was.bounded && fits(was.min) && fits(was.max));
}

/// The unit seems unchanged: the rate and every number inside the old range are the same, and a
/// change of unit would have moved at least one of them.
bool shows_same_unit(const Scale& was, const Scale& is) {
  const auto has_stayed = [&](double mark) { return is.marks.contains(mark); };
  const auto has_gone = [&](double mark) {
    return mark > was.min && mark < was.max && !has_stayed(mark);
  };
  const auto is_proof = [&](double mark) {
    return has_stayed(mark) && !is_near(mapped(mark, ends_of(was), ends_of(is)), mark, is);
  };
  return was.rate == is.rate && std::ranges::none_of(was.marks, has_gone) &&
         (was.rate != 0 || std::ranges::any_of(was.marks, is_proof));
}

std::string range_change(std::string_view what, const Scale& was, const Scale& is) {
  const std::string range = range_text(is.min, is.max);
  if (!was.bounded) return fmt::format("{} is narrowed to the range {}", what, range);
  return fmt::format("{} goes from the range {} to {}", what, range_text(was.min, was.max), range);
}

std::optional<SaveChange> fault_of_stated(std::string_view what, const Scale& was, const Scale& is,
                                          const Ends& stated, Direction direction) {
  const bool reverses = stated.first > stated.second;
  if (direction == (reverses ? Direction::same : Direction::reversed)) {
    return SaveChange{Effect::misread,
                      fmt::format("the conversion of {} runs against the order of its bands", what),
                      "write " + declaration(was, is, Ends(stated.second, stated.first))};
  }
  if (fits_range(was, is)) return std::nullopt;
  return SaveChange{Effect::clamped,
                    fmt::format("some converted values of {} fall outside its range {}", what,
                                range_text(is.min, is.max)),
                    "widen the range, or correct `rescaled_from`"};
}

std::optional<SaveChange> fault_of_unstated(std::string_view what, const Scale& was,
                                            const Scale& is, Direction direction) {
  const std::string as_it_is = declaration(was, is, ends_of(is));
  if (direction >= Direction::seems_reversed) {
    std::string fix = "write " + declaration(was, is, Ends(was.max, was.min));
    if (direction == Direction::seems_reversed) fix += ", or if it does not, " + as_it_is;
    return SaveChange{Effect::misread,
                      fmt::format("{} {} the other way", what,
                                  direction == Direction::reversed ? "runs" : "seems to run"),
                      fix};
  }
  const std::string if_rescaled =
      "if its unit has changed, write " + declaration(was, is, ends_of(was));
  if (!fits_range(was, is)) {
    return SaveChange{Effect::clamped, range_change(what, was, is),
                      was.bounded ? "keep the range, or " + if_rescaled : "take the range out"};
  }
  if (!was.bounded || !is.bounded || ends_of(was) == ends_of(is) || shows_same_unit(was, is))
    return std::nullopt;
  return SaveChange{Effect::misread, range_change(what, was, is) + " with no conversion",
                    if_rescaled + ", and if it is only wider, " + as_it_is};
}

}  // namespace

Scale scale_of(const Release& release, blob::Rescaled kind, std::uint32_t number) {
  const bool is_axis = kind == blob::Rescaled::axis;
  Scale scale{.earlier = detail::rescalings_of(release.catalog, kind, number),
              .marks = compared_with(release.catalog, is_axis ? Op::value : Op::fact, number)};
  const auto bound = [&](const auto& ranged) {
    scale.min = ranged.min();
    scale.max = ranged.max();
    scale.bounded = true;
  };
  if (is_axis) {
    bound(*release.state.axes()->Get(number));
  } else if (const auto& typed = detail::facts_in(release.catalog)[number].typed();
             typed.bounded()) {
    bound(typed);
  }
  return scale;
}

bool compare_scales(std::string_view what, const Scale& was, const Scale& is, Direction direction,
                    Update& update) {
  const std::optional<Ends> stated = stated_conversion(was, is);
  std::optional<SaveChange> fault = stated ? fault_of_stated(what, was, is, *stated, direction)
                                           : fault_of_unstated(what, was, is, direction);
  if (!fault && !keeps_earlier_scales(was, is)) {
    fault = {
        Effect::misread,
        fmt::format("the `rescaled_from` of {} no longer converts older saves as it did", what),
        "write " + declaration(was, is, stated)};
  }
  if (fault) {
    update.changes.push_back(*fault);
  } else if (stated && *stated != ends_of(is)) {
    update.add(Effect::changed,
               fmt::format("saved values of {} are converted from {} to {}", what,
                           range_text(stated->first, stated->second), range_text(is.min, is.max)));
  }
  return !fault;
}

double converted(double number, const Scale& was, const Scale& is) {
  return mapped(number, stated_conversion(was, is).value_or(ends_of(is)), ends_of(is));
}

bool is_near(double a, double b, const Scale& scale) {
  return std::abs(a - b) <=
         1e-12 * std::max({std::abs(scale.min), std::abs(scale.max), std::abs(a)});
}

std::string range_text(double min, double max) {
  return fmt::format("[{}, {}]", format_number(min), format_number(max));
}

}  // namespace mien::compiler::diff
