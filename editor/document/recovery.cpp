#include "editor/document/recovery.hpp"

#include <fmt/format.h>

#include <charconv>
#include <chrono>
#include <cstdint>
#include <random>
#include <set>
#include <string_view>
#include <system_error>
#include <utility>

#include "compiler/text/files.hpp"

namespace mien::editor {
namespace {

namespace fs = std::filesystem;

// A copy can be read by hand. Between these two lines each file has three fields: name, mine and
// base. A field is a line with its size, then its bytes and a line end; or a line with only `-`.
constexpr std::string_view copy_heading = "mien recovery 1\n";
constexpr std::string_view copy_ending = "end\n";
constexpr std::string_view absent_field = "-\n";
constexpr std::string_view copy_extension = ".recovery";

std::string spell_copy(const UnsavedWork& work) {
  std::string text(copy_heading);
  const auto add_field = [&](const Contents& field) {
    text += field ? fmt::format("{}\n{}\n", field->size(), *field) : std::string(absent_field);
  };
  for (const UnsavedFile& file : work) {
    add_field(file.name);
    add_field(file.mine);
    add_field(file.base);
  }
  text += copy_ending;
  return text;
}

bool take_literal(std::string_view& text, std::string_view literal) {
  if (!text.starts_with(literal)) return false;
  text.remove_prefix(literal.size());
  return true;
}

bool take_field(std::string_view& text, Contents& field) {
  if (take_literal(text, absent_field)) return true;
  std::size_t size = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  if (error != std::errc() || !take_literal(text, "\n") || size > text.size()) return false;
  field.emplace(text.substr(0, size));
  text.remove_prefix(size);
  return take_literal(text, "\n");
}

std::optional<UnsavedWork> read_copy(std::string_view text) {
  if (!take_literal(text, copy_heading)) return std::nullopt;
  UnsavedWork work;
  while (text != copy_ending) {
    Contents name;
    UnsavedFile& file = work.emplace_back();
    if (!take_field(text, name) || !name || !take_field(text, file.mine) ||
        !take_field(text, file.base)) {
      return std::nullopt;
    }
    file.name = std::move(*name);
  }
  return work;
}

/// FNV-1a, since std::hash may differ between builds.
std::string copy_prefix(const fs::path& catalog) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : fs::weakly_canonical(catalog).generic_string()) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return fmt::format("{:016x}-", hash);
}

/// Such names sort by age.
std::string new_copy_name(const std::string& prefix) {
  const auto now = std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::system_clock::now().time_since_epoch());
  return fmt::format("{}{:016x}-{:08x}{}", prefix, now.count(), std::random_device()(),
                     copy_extension);
}

}  // namespace

// The lock is on a file of its own, because each writing of the copy makes a new file.
Recovery::Claim::Claim(fs::path path)
    : copy(std::move(path)), lock(fs::path(copy).replace_extension(".lock")) {}

Recovery::Recovery(fs::path folder, const fs::path& catalog)
    : folder_(std::move(folder)), prefix_(copy_prefix(catalog)) {
  std::set<fs::path> copies;
  std::error_code no_folder;
  for (const fs::path& path : fs::directory_iterator(folder_, no_folder)) {
    if (path.extension() == copy_extension && path.filename().string().starts_with(prefix_)) {
      copies.insert(path);
    }
  }
  for (const fs::path& copy : copies) claim_left_behind(copy);
}

void Recovery::claim_left_behind(const fs::path& copy) {
  try {
    std::list<Claim> claimed;
    Claim& claim = claimed.emplace_back(copy);
    if (auto work = read_copy(compiler::read_file(copy, UINT32_MAX))) {
      claim.work = std::move(*work);
      found_.splice(found_.end(), claimed);
    } else {
      const fs::path aside = fs::path(copy).replace_extension(".damaged");
      fs::rename(copy, aside);
      damaged_.push_back(aside);
    }
  } catch (const fs::filesystem_error&) {
    // Its editor is still running, or has just removed it.
    return;
  }
}

void Recovery::keep(const UnsavedWork& work) {
  if (folder_.empty()) return;
  if (work.empty()) {
    if (own_) fs::remove(own_->copy);
    own_.reset();
    return;
  }
  fs::create_directories(folder_);
  if (!own_) own_.emplace(folder_ / new_copy_name(prefix_));
  compiler::write_file(own_->copy, spell_copy(work));
}

const UnsavedWork* Recovery::found() const {
  return found_.empty() ? nullptr : &found_.front().work;
}

void Recovery::pass_found(bool remove) {
  std::error_code found_again_later;
  if (remove) fs::remove(found_.front().copy, found_again_later);
  found_.pop_front();
}

}  // namespace mien::editor
