#include <cstdio>
#include <exception>
#include <string>
#include <string_view>

#include "compiler/diagnostics/render.hpp"
#include "editor/app/application.hpp"
#include "editor/platform/system.hpp"

namespace {

namespace platform = mien::editor::platform;

constexpr const char* editor_usage = R"(Mien's editor: build a catalog, and play it as you go
Usage: mien-editor [CATALOG] [--journal FILE]

  CATALOG         A catalog's folder or YAML file. Without it, the start screen opens
  --journal FILE  Watch a game's journal, and follow it as it grows
  -h, --help      Print this help and exit
  --version       Print the version and exit
)";

int refuse_to_edit(const std::string& reason) {
  platform::tell(stderr, "mien-editor: " + mien::compiler::printable(reason) + '\n');
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  const char* catalog = nullptr;
  const char* journal = nullptr;
  bool flags_ended = false;
  for (int position = 1; position < argc; ++position) {
    const std::string_view word = argv[position];
    if (flags_ended || !word.starts_with('-')) {
      if (catalog != nullptr) return refuse_to_edit("it opens one catalog at a time");
      catalog = argv[position];
    } else if (word == "--") {
      flags_ended = true;
    } else if (word == "-h" || word == "--help") {
      platform::tell(stdout, editor_usage);
      return 0;
    } else if (word == "--journal") {
      if (++position == argc) return refuse_to_edit("--journal needs a file");
      journal = argv[position];
    } else if (word == "--version") {
      platform::tell(stdout, std::string("mien-editor ") + mien::editor::app::version + '\n');
      return 0;
    } else {
      return refuse_to_edit(std::string(word) + " is not a flag; see `mien-editor --help`");
    }
  }

  if (journal != nullptr && catalog == nullptr)
    return refuse_to_edit("--journal needs a catalog too");

  platform::prepare_process();
  try {
    mien::editor::app::Application application;
    if (catalog != nullptr) application.open(catalog);
    if (journal != nullptr) application.watch(journal);
    application.run();
    return 0;
  } catch (const std::exception& error) {
    return refuse_to_edit(error.what());
  }
}
