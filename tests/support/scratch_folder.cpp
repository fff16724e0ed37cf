#include "tests/support/scratch_folder.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace mien::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = fs::temp_directory_path() / ("mien-test-" + std::to_string(entropy()));
  } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view bytes) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream out(file, std::ios::binary);
  if (!(out << bytes << std::flush)) throw std::runtime_error("cannot write " + file.string());
  return file;
}

std::string ScratchFolder::read(const fs::path& name) const {
  return contents(path_ / name);
}

std::string contents(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return std::move(bytes).str();
}

}  // namespace mien::test
