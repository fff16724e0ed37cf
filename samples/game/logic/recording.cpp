#include "samples/game/logic/recording.hpp"

#include <filesystem>
#include <stdexcept>

namespace village {

Recording::Recording(const std::string& path) {
  if (std::filesystem::exists(path)) std::filesystem::rename(path, path + ".last");
  file_.open(path, std::ios::binary);
  if (!file_) throw std::runtime_error(path + " can't be written");
}

void Recording::append(void* file, std::span<const std::byte> bytes) {
  static_cast<std::ofstream*>(file)->write(reinterpret_cast<const char*>(bytes.data()),
                                           std::ssize(bytes));
}

void Recording::flush() {
  append(&file_, journal_->drain());
  file_.flush();
}

}  // namespace village
