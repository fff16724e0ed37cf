#pragma once

#include <cstddef>
#include <string>

#include "compiler/edit/parts.hpp"
#include "compiler/edit/replace.hpp"

// Adds to and takes from a list or map that is written out, with no regard for anchors.

namespace mien::compiler::edit {

/// The entries or items of `value`, spelt to stand in this collection.
[[nodiscard]] std::string spell_parts(const yaml::Node& collection, const Value& value);

/// Puts the entries or items of `value` at the end.
void append_parts(const yaml::Node& collection, const Value& value, Edits& edits);

void insert_before(const Part& part, const std::string& spelt, Edits& edits);
void insert_after(const Part& part, const std::string& spelt, Edits& edits);

/// Takes out the entry or item that has this value, with its comments.
void remove_part(const yaml::Node& value, Edits& edits);
/// The same, but its comments stay.
void remove_bare_part(const yaml::Node& value, Edits& edits);

}  // namespace mien::compiler::edit
