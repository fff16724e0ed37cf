#pragma once

#include <mien_generated.h>

#include <string>
#include <string_view>
#include <vector>

#include "mien/catalog.hpp"
#include "mien/compiler.hpp"

namespace mien::test {

using Words = std::vector<std::string>;

/// Every key of the catalog, without a fault.
extern const std::string_view full_catalog;

[[nodiscard]] Words codes_of(const Compilation& compilation);

/// The text after a fix's replacements.
[[nodiscard]] std::string with_fix(std::string_view text, const Fix& fix);

/// A catalog compiled with `keep_going`, whose blob the runtime has accepted.
class Compiled {
 public:
  explicit Compiled(std::string_view yaml);

  [[nodiscard]] Words codes() const { return codes_of(compilation_); }
  [[nodiscard]] const blob::Catalog& root() const;
  [[nodiscard]] const blob::State& state() const { return *root().state(); }
  [[nodiscard]] const blob::Prompt& prompt() const { return *root().prompt(); }
  [[nodiscard]] std::string text(const blob::Slice& slice) const;

  /// Arguments stand as `<subject>`, `<target>` and `<list>`, and a fallback ends in `^`.
  [[nodiscard]] std::string spell(const blob::Message& message, Gender gender = Gender::other,
                                  Gender target_gender = Gender::other) const;

  /// The names of a character's traits, or of its axes; all axes are `*`.
  [[nodiscard]] Words traits_of(std::string_view name) const;
  [[nodiscard]] Words axes_of(std::string_view name) const;
  [[nodiscard]] const blob::Character& character(std::string_view name) const;

 private:
  Compilation compilation_;
};

}  // namespace mien::test
