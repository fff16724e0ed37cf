#include "playtest/journal/journal_file.hpp"

#include <cerrno>

#include "compiler/text/files.hpp"
#include "playtest/journal/reader.hpp"

namespace mien::playtest {
namespace {

constexpr std::size_t journal_buffer_size = 65536;

[[noreturn]] void throw_unwritten(const std::filesystem::path& path) {
  throw std::filesystem::filesystem_error("writing", path, {errno, std::generic_category()});
}

}  // namespace

JournalFile::JournalFile(const std::filesystem::path& path)
    : path_(path),
      memory_(journal_buffer_size),
      journal_(Journal::create(memory_, {append, &file_})) {
  if (std::filesystem::is_regular_file(path) && !starts_as_journal(compiler::read_file(path, 64))) {
    throw std::invalid_argument(path.string() +
                                " is not a journal, and would be lost; write to another name");
  }
  file_.open(path, std::ios::binary);
  if (!file_) throw_unwritten(path_);
}

void JournalFile::append(void* file, std::span<const std::byte> bytes) {
  static_cast<std::ofstream*>(file)->write(reinterpret_cast<const char*>(bytes.data()),
                                           std::ssize(bytes));
}

void JournalFile::close() {
  journal_->stop();
  append(&file_, journal_->drain());
  file_.close();
  if (!file_) throw_unwritten(path_);
}

}  // namespace mien::playtest
