#include <filesystem>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/ids/ids.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {

int run_ids(const IdsOptions& options) {
  const CheckedCatalog checked = check_and_print({}, stderr, [&] {
    compiler::refuse_another_kind(options.output, compiler::OutputKind::ids);
    return check_catalog(options.catalog);
  });
  if (!checked.compilation.ok()) return exit_bad_content;
  const Result<Catalog> catalog = Catalog::open(checked.compilation.blob);
  if (!catalog) return refuse(message(catalog.status()));

  std::string code;
  try {
    code = options.language == "cpp"
               ? compiler::ids::write_cpp(*catalog, options.space.value_or("ids"))
               : compiler::ids::write_csharp(*catalog, options.space.value_or("Ids"));
  } catch (const compiler::ids::Clash& clash) {
    print(stderr, std::string("mien: ") + clash.what() + "\n");
    return exit_bad_content;
  }
  // A file that keeps its time has nothing compiled again.
  const std::filesystem::path output = options.output;
  if (is_regular_file(output) && compiler::read_file(output, code.size()) == code) return exit_ok;
  if (output.has_parent_path()) create_directories(output.parent_path());
  compiler::write_file(output, code);
  return exit_ok;
}

}  // namespace mien::cli
