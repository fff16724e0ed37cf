// Prints the runtime's estimate of tokens for each line of standard input.

#include <iostream>
#include <string>

#include "runtime/prompt/tokens.hpp"

int main() {
  using namespace mien::detail;
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << static_cast<double>(estimate_cost(line)) / cost_per_token << '\n';
  }
}
