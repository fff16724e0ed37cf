#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/catalog/dump.hpp"

namespace mien::cli {

int run_dump(const DumpOptions& options) {
  const CheckedCatalog checked =
      check_aloud({}, stderr, [&] { return check_catalog(options.catalog); });
  if (!checked.compilation.ok()) return exit_bad_content;
  const Result<Catalog> catalog = Catalog::open(checked.compilation.blob);
  if (!catalog) return refuse(message(catalog.status()));
  print(stdout, compiler::dump_json(*catalog));
  return exit_ok;
}

}  // namespace mien::cli
