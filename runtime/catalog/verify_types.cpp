#include "runtime/catalog/verify_types.hpp"

#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/catalog/verify_parts.hpp"

namespace mien::detail {

bool valid_typed(const blob::Catalog& catalog, const blob::Typed& typed) {
  return typed.type() <= blob::Type::MAX && is_finite(typed.min()) && is_finite(typed.max()) &&
         typed.min() <= typed.max() && within(typed.choices(), size_of(catalog.choices())) &&
         (typed.type() != blob::Type::choice || typed.choices().count() > 0);
}

bool valid_types(const blob::Catalog& catalog) {
  const auto name_ok = [&](const blob::Slice& name) {
    return within(name, catalog.text()->size());
  };
  const auto param_ok = [&](const blob::Param& param) {
    return name_ok(param.name()) && valid_typed(catalog, param.typed());
  };
  return each(catalog.choices(), name_ok) && each(catalog.params(), param_ok);
}

bool valid_params(const blob::Catalog& catalog, const blob::Slice& params) {
  return params.count() <= max_params && within(params, size_of(catalog.params()));
}

}  // namespace mien::detail
