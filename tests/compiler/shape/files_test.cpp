#include "compiler/text/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::compiler {
namespace {

namespace fs = std::filesystem;

std::string names_below(const test::ScratchFolder& folder, const std::vector<fs::path>& paths) {
  std::string names;
  for (const fs::path& path : paths) names += path.lexically_relative(folder.path()).string() + ' ';
  return names;
}

TEST_CASE("a folder's files come in byte order, once each, without what is hidden") {
  const test::ScratchFolder folder;
  for (const char* name :
       {"b.yml", "a/z.yaml", "a-b.yaml", "Z.YAML", ".hidden.yaml", ".git/c.yaml", "notes.txt",
        "b.yml~", "scenario.yaml", "a/day.scenario.yaml", "night.Scenario.yml"}) {
    folder.write(name, "");
  }
  fs::create_directory_symlink("..", folder.path() / "a/loop");
  fs::create_directory_symlink("a", folder.path() / "0");
  fs::create_symlink("b.yml", folder.path() / "again.yaml");
  fs::create_symlink("self", folder.path() / "self");
  REQUIRE(::mkfifo((folder.path() / "pipe.yaml").c_str(), 0600) == 0);

  CHECK(names_below(folder, catalog_files(folder.path())) ==
        "Z.YAML a-b.yaml a/z.yaml b.yml scenario.yaml ");
  CHECK(names_below(folder, scenario_files(folder.path())) ==
        "a/day.scenario.yaml night.Scenario.yml ");
  CHECK(names_below(folder, searched_folders(folder.path())) == ". a ");
  CHECK(names_below(folder, catalog_files(folder.path() / "notes.txt")) == "notes.txt ");
  CHECK_THROWS_AS(catalog_files(folder.path() / "absent"), fs::filesystem_error);
}

TEST_CASE("reading stops one byte past the limit") {
  const test::ScratchFolder folder;
  const fs::path file = folder.write("big", std::string(200'000, 'x'));
  CHECK(read_file(file, 10).size() == 11);
  CHECK(read_file(file, 65'537).size() == 65'538);
  CHECK(read_file(file, SIZE_MAX).size() == 200'000);
  CHECK_THROWS_AS(read_file(folder.path(), 10), fs::filesystem_error);
}

TEST_CASE("writing through a link replaces its file and keeps the permissions") {
  const test::ScratchFolder folder;
  const fs::path file = folder.write("real/blob", "old");
  fs::permissions(file, fs::perms(0660));
  fs::create_hard_link(file, folder.path() / "still_open");
  fs::create_symlink("real/blob", folder.path() / "link");
  fs::create_symlink("real/later", folder.path() / "early");

  write_file(folder.path() / "link", "new");
  write_file(folder.path() / "early", "made");
  CHECK(folder.read("real/blob") == "new");
  CHECK(folder.read("real/later") == "made");
  CHECK(folder.read("still_open") == "old");
  CHECK(fs::status(file).permissions() == fs::perms(0660));
  CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 2);
  CHECK_THROWS_AS(write_file(folder.path() / "real", "x"), fs::filesystem_error);
  CHECK_THROWS_AS(write_file(folder.path() / "absent/blob", "x"), fs::filesystem_error);
}

TEST_CASE("what is not a plain file is written to, not replaced") {
  const test::ScratchFolder folder;
  const fs::path pipe = folder.path() / "pipe";
  REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
  const int reader = ::open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
  REQUIRE(reader >= 0);
  write_file(pipe, "abc");
  std::string received(3, ' ');
  CHECK(::read(reader, received.data(), received.size()) == 3);
  ::close(reader);
  CHECK(received == "abc");
  CHECK(fs::is_fifo(pipe));
}

TEST_CASE("a blob is known by its name or its first bytes") {
  const test::ScratchFolder folder;
  CHECK(is_blob_file(folder.write("empty.MIEN", "")));
  CHECK(is_blob_file(folder.write("asset.bin", std::string_view("\x10\0\0\0MIEN....", 12))));
  CHECK_FALSE(is_blob_file(folder.write("catalog.txt", "# A MIEN catalog")));
  CHECK_FALSE(is_blob_file(folder.path()));
}

}  // namespace
}  // namespace mien::compiler
