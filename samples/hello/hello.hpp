#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>
#include <utility>

#include <mien/mien.hpp>

inline void check(mien::Status status, std::string_view doing) {
  if (status == mien::Status::ok) return;
  std::cerr << "hello: " << doing << ": " << mien::message(status) << '\n';
  std::exit(EXIT_FAILURE);
}

template <class T>
T take(mien::Result<T> result, std::string_view doing) {
  check(result.status(), doing);
  return std::move(*result);
}

/// Lets time pass, and prints what happens and then the character's prompts.
void play(mien::World& world, mien::Character who, mien::Time length);

/// Reloads whenever the blob at `path` changes, until the program is interrupted.
int watch(const char* path, const char* save_folder);
