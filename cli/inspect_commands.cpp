// `mien check`, `mien dump` and `mien diff`, which only read catalogs.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/catalog/catalog.hpp"
#include "compiler/diagnostics/render.hpp"

namespace mien::cli {

int run_check(const CheckOptions& options) {
  const CheckedCatalog checked =
      check_and_print(options, stdout, [&] { return check_catalog(options.catalog); });
  if (options.format == Format::text && checked.compilation.diagnostics.empty()) {
    print(stdout, compiler::printable(options.catalog) + ": ok\n");
  }
  return checked.passes(options.strict) ? exit_ok : exit_bad_content;
}

int run_dump(const DumpOptions& options) {
  const CheckedCatalog checked =
      check_and_print({}, stderr, [&] { return check_catalog(options.catalog); });
  if (!checked.compilation.ok()) return exit_bad_content;
  const Result<Catalog> catalog = Catalog::open(checked.compilation.blob);
  if (!catalog) return refuse(message(catalog.status()));
  print(stdout, compiler::dump_json(*catalog));
  return exit_ok;
}

int run_diff(const DiffOptions& options) {
  const auto check = [](const std::string& path) {
    return check_and_print({}, stderr, [&] { return check_catalog(path); }).compilation;
  };
  const Compilation before = check(options.before);
  const Compilation after = check(options.after);
  if (!before.ok() || !after.ok()) return exit_bad_content;

  constexpr std::array effects{"orphaned", "clamped", "misread", "renamed", "added", "changed"};
  const auto changes =
      compiler::diff_saves(*Catalog::open(before.blob), *Catalog::open(after.blob));
  for (const compiler::SaveChange& change : changes) {
    const std::string text = change.message + (change.fix.empty() ? "" : "; " + change.fix);
    print(stdout, fmt::format("{}: {}\n", effects.at(static_cast<std::size_t>(change.effect)),
                              compiler::printable(text)));
  }
  const bool harms =
      std::any_of(changes.begin(), changes.end(), [](const auto& one) { return one.harms(); });
  print(stdout, harms ? "players would lose saved progress\n" : "every saved value carries over\n");
  return harms ? exit_bad_content : exit_ok;
}

}  // namespace mien::cli
