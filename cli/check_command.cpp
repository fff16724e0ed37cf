#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/terminal_text.hpp"

namespace mien::cli {

int run_check(const CheckOptions& options) {
  const CheckedCatalog checked =
      check_aloud(options, stdout, [&] { return check_catalog(options.catalog); });
  if (options.format == Format::text && checked.compilation.diagnostics.empty()) {
    print(stdout, compiler::printable(options.catalog) + ": ok\n");
  }
  return checked.passes(options.strict) ? exit_ok : exit_bad_content;
}

}  // namespace mien::cli
