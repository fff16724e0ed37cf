#pragma once

// Each returns 0 or an errno value.

namespace mien::detail {

/// It is no error that the folder is there already.
[[nodiscard]] int make_folder(const char* path);

/// It is no error that the file is not there.
[[nodiscard]] int remove_file(const char* path);

[[nodiscard]] bool is_separator(char letter);

}  // namespace mien::detail
