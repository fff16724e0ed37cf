#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mien/inspect.hpp"

// What `mien ids` writes, in no language yet. Texts point into the blob.

namespace mien::compiler::ids {

/// A constant, or a group of them such as the axes or one axis's bands.
struct Constant {
  std::string_view name;
  /// Empty for a group.
  std::string_view text;
  std::vector<Constant> members;
};

struct Parameter {
  std::string_view name;
  DataType type = DataType::boolean;
  std::vector<std::string_view> choices;
};

struct Signature {
  std::string_view name;
  std::vector<Parameter> parameters;
};

/// What a game does with the arguments.
enum class Use : std::uint8_t { send, invoke, read_action, read_cue };

struct SignatureGroup {
  std::string_view name;
  Use use = Use::send;
  std::vector<Signature> members;
};

/// No group is empty.
[[nodiscard]] std::vector<Constant> list_constants(const Catalog& catalog);
[[nodiscard]] std::vector<SignatureGroup> list_signatures(const Catalog& catalog);

}  // namespace mien::compiler::ids
