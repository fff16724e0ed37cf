#pragma once

#include "runtime/catalog/content.hpp"

namespace mien::detail {

[[nodiscard]] bool valid_message(const blob::Catalog& catalog, const blob::Message& message);

/// There is one for each owner and language.
[[nodiscard]] bool valid_messages(const blob::Catalog& catalog,
                                  const flatbuffers::Vector<const blob::Message*>* messages,
                                  std::uint64_t owners);

[[nodiscard]] bool valid_prompt(const blob::Catalog& catalog);

}  // namespace mien::detail
