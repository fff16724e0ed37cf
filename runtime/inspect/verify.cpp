#include "runtime/inspect/verify.hpp"

#include "runtime/catalog/verify.hpp"

namespace mien::detail {

bool valid_code_texts(const blob::Catalog& catalog) {
  return size_of(catalog.code_texts()) <= size_of(catalog.code()) &&
         each(catalog.code_texts(),
              [&](const blob::Slice& text) { return within(text, catalog.text()->size()); });
}

}  // namespace mien::detail
