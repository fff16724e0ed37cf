#include "compiler/core/dumped_values.hpp"

#include <cmath>

namespace mien::compiler {

using nlohmann::ordered_json;

ordered_json dumped_number(double value) {
  constexpr double exact_integers = 0x1p53;
  if (value != std::trunc(value) || std::abs(value) > exact_integers) return value;
  return static_cast<std::int64_t>(value);
}

ordered_json dumped_range(double min, double max) {
  return ordered_json::array({dumped_number(min), dumped_number(max)});
}

std::string dumped_text(const blob::Catalog& root, const blob::Slice& slice) {
  return {reinterpret_cast<const char*>(root.text()->data()) + slice.first(), slice.count()};
}

ordered_json dumped_type(const blob::Catalog& root, const blob::Typed& typed) {
  ordered_json out = {
      {"type", typed.type() == blob::Type::boolean ? "bool" : blob::EnumNameType(typed.type())}};
  if (typed.bounded()) out["range"] = dumped_range(typed.min(), typed.max());
  for (std::uint32_t i = 0; i < typed.choices().count(); ++i) {
    out["choice"].push_back(dumped_text(root, *root.choices()->Get(typed.choices().first() + i)));
  }
  return out;
}

ordered_json dumped_params(const blob::Catalog& root, const blob::Slice& params) {
  ordered_json out = ordered_json::object();
  for (std::uint32_t i = 0; i < params.count(); ++i) {
    const blob::Param& param = *root.params()->Get(params.first() + i);
    out[dumped_text(root, param.name())] = dumped_type(root, param.typed());
  }
  return out;
}

}  // namespace mien::compiler
