#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace mien::compiler::ids {

/// An identifier that compilers of C++ and of C# take, unless it is a keyword. A character that an
/// old one may refuse is spelt like `_u20BB7`, and a name that belongs to the compiler gets `id` in
/// front.
[[nodiscard]] std::string portable_identifier(std::string_view name);

/// `words` has a space on either side of each.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

/// Throws std::invalid_argument unless it is plain identifiers, with `separator` between them.
void check_namespace(std::string_view space, std::string_view separator, std::string_view keywords);

/// The identifiers of one namespace, class or enum.
class IdentifierScope {
 public:
  /// `reserved` is as for is_among(). Those words get a `_` at their end.
  explicit IdentifierScope(std::string reserved) : reserved_(std::move(reserved)) {}

  /// Throws Clash if another name has that identifier. To number them would let a new name take
  /// over an identifier that a game already uses.
  [[nodiscard]] std::string add(std::string_view name, std::string identifier);
  /// For an identifier that is made up, once all names have theirs.
  [[nodiscard]] std::string add_unused(std::string identifier);

 private:
  std::string reserved_;
  std::map<std::string, std::string_view> names_;
};

}  // namespace mien::compiler::ids
