#include "editor/ui/file_dialog.hpp"

#include "editor/ui/file_choice.hpp"
#include "editor/ui/user_folders.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::ui {
namespace {

using Mode = FileDialog::Mode;

struct DialogOnScreen {
  test::ScratchFolder folder;
  FileDialog dialog;
  std::vector<std::filesystem::path> chosen;
  test::Harness screen{[this] {
    if (const auto path = dialog.draw()) chosen.push_back(path->lexically_relative(folder.path()));
  }};

  void open(Mode mode, const char* start = "") {
    for (const char* name : {"村/a.yaml", "b.YAML", "c.txt", ".hidden.yaml"})
      folder.write(name, "");
    dialog.open(mode, "Title", folder.path() / start, {".yaml"});
    screen.settle();
  }

  void enter(std::string_view name) {
    screen.type(name);
    screen.press(Key::enter);
  }

  [[nodiscard]] bool gave(const char* path) const {
    return !dialog.is_open() && chosen == std::vector<std::filesystem::path>{path};
  }
};

TEST_CASE_METHOD(DialogOnScreen, "A folder lists its folders first, then the files that fit") {
  open(Mode::open_file);
  std::string names;
  for (const FolderEntry& entry :
       list_folder(folder.path(), std::vector<std::string>{".yaml"}).entries) {
    names += entry.name + " ";
  }
  CHECK(names == "村 b.YAML ");
  CHECK(list_folder(folder.path() / "gone", {}).fault.find("gone") != std::string::npos);
}

TEST_CASE_METHOD(DialogOnScreen, "A file is opened by name, and one that is not there is refused") {
  open(Mode::open_file);
  enter("nothing.yaml");
  CHECK(dialog.is_open());
  enter("村");
  enter("a.yaml");
  CHECK(gave("村/a.yaml"));
}

TEST_CASE_METHOD(DialogOnScreen, "A file is opened with the arrow keys or by double clicks") {
  open(Mode::open_file);
  for (int depth = 0; depth < 2; ++depth) screen.click({700, 290}, 2);
  CHECK(gave("村/a.yaml"));
  chosen.clear();
  open(Mode::open_file);
  screen.press(Key::up);
  screen.press(Key::enter);
  CHECK(gave("b.YAML"));
}

TEST_CASE_METHOD(DialogOnScreen, "Saving adds the extension, and asks before it replaces") {
  open(Mode::save, "村/a.yaml");
  screen.press(Key::enter);
  CHECK(chosen.empty());
  SECTION("replace") {
    screen.press(Key::enter);
    CHECK(gave("村/a.yaml"));
  }
  SECTION("keep") {
    screen.press(Key::escape);
    enter("../new");
    CHECK(gave("new.yaml"));
  }
}

TEST_CASE_METHOD(DialogOnScreen, "A folder can be made and picked") {
  open(Mode::pick_folder);
  screen.click({1000, 252});
  enter("made");
  screen.press(Key::enter);
  CHECK(gave("made"));
  CHECK(std::filesystem::is_directory(folder.path() / "made"));
}

TEST_CASE_METHOD(DialogOnScreen, "Escape closes the dialog with nothing chosen") {
  open(Mode::open_either);
  screen.press(Key::escape);
  CHECK_FALSE(dialog.is_open());
  CHECK(chosen.empty());
}

TEST_CASE("A typed path may be relative, absolute or from home") {
  CHECK(typed_path("/a/b", "../c/") == "/a/c");
  CHECK(typed_path("/a/b", "/") == "/");
  CHECK(typed_path("/a/b", "~/c") == (ui::home_folder() / "c").lexically_normal());
  CHECK(typed_path("/a/b", "~c") == "/a/b/~c");
}

}  // namespace
}  // namespace mien::editor::ui
