#pragma once

#include <map>
#include <string>

#include "mien/store.hpp"
#include "tests/support/random_catalog.hpp"

namespace mien::test {

using Texts = std::map<std::string, std::string>;

/// A store in memory, whose calls from `first_failure` to `last_failure` fail.
struct FaultyStore {
  Texts texts;
  int calls = 0;
  int writes = 0;
  int first_failure = -1;
  int last_failure = -1;
  /// A failing write is carried out all the same, as when only its acknowledgment is lost.
  bool fails_late = false;
  bool garbles_copies = false;
  /// With these, one call in four fails too, half of them late.
  Dice* dice = nullptr;

  Store store() { return {this, get, set, remove}; }

  bool fails() {
    const int call = calls++;
    if (dice != nullptr) fails_late = dice->below(2) == 0;
    if (dice != nullptr && dice->below(4) == 0) return true;
    return call >= first_failure && call <= last_failure;
  }

  static Result<std::size_t> get(void* context, std::string_view key, std::span<char> buffer) {
    auto& self = *static_cast<FaultyStore*>(context);
    if (self.fails()) return Status::store_failed;
    const auto found = self.texts.find(std::string(key));
    if (found == self.texts.end()) return Status::not_stored;
    if (found->second.size() <= buffer.size()) found->second.copy(buffer.data(), buffer.size());
    return found->second.size();
  }

  static Status set(void* context, std::string_view key, std::string_view text) {
    auto& self = *static_cast<FaultyStore*>(context);
    const bool failed = self.fails();
    if (!failed || self.fails_late) {
      ++self.writes;
      self.texts[std::string(key)] = self.garbles_copies && key.starts_with("copy") ? "?" : text;
    }
    return failed ? Status::store_failed : Status::ok;
  }

  static Status remove(void* context, std::string_view key) {
    auto& self = *static_cast<FaultyStore*>(context);
    if (self.fails()) return Status::store_failed;
    ++self.writes;
    self.texts.erase(std::string(key));
    return Status::ok;
  }
};

}  // namespace mien::test
