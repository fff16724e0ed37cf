#pragma once

#include <arpa/inet.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <string>
#include <string_view>

#include "tests/support/catch.hpp"

namespace mien::test {

/// A model's server on loopback that does nothing until the test tells it to.
class StandInServer {
 public:
  StandInServer() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    REQUIRE(bind(listener_, generic, size) == 0);
    REQUIRE(listen(listener_, 4) == 0);
    REQUIRE(getsockname(listener_, generic, &size) == 0);
    url = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
  }
  StandInServer(const StandInServer&) = delete;
  StandInServer& operator=(const StandInServer&) = delete;
  ~StandInServer() {
    if (caller_ >= 0) close(caller_);
    close(listener_);
  }

  /// Waits for a request, and gives its body.
  std::string take_request() {
    if (caller_ >= 0) close(caller_);
    await(listener_);
    caller_ = accept(listener_, nullptr, nullptr);
    std::string head;
    while (!head.ends_with("\r\n\r\n")) head += receive(1);
    constexpr std::string_view length_key = "Content-Length: ";
    const std::size_t length = std::stoul(head.substr(head.find(length_key) + length_key.size()));
    std::string body;
    while (body.size() < length) body += receive(4096);
    return body;
  }

  void answer(int status, std::string_view body) const {
    const std::string text =
        fmt::format("HTTP/1.1 {} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}", status,
                    body.size(), body);
    REQUIRE(write(caller_, text.data(), text.size()) == std::ssize(text));
  }

  /// Waits until the client has closed the connection.
  [[nodiscard]] bool is_hung_up_on() const {
    await(caller_);
    char byte = 0;
    return read(caller_, &byte, 1) <= 0;
  }

  std::string url;

 private:
  static void await(int socket) {
    pollfd wanted{socket, POLLIN, 0};
    REQUIRE(poll(&wanted, 1, 60'000) == 1);
  }

  [[nodiscard]] std::string receive(std::size_t most) const {
    std::array<char, 4096> bytes{};
    await(caller_);
    const auto count = read(caller_, bytes.data(), most);
    REQUIRE(count > 0);
    return {bytes.data(), static_cast<std::size_t>(count)};
  }

  int listener_ = socket(AF_INET, SOCK_STREAM, 0);
  int caller_ = -1;
};

}  // namespace mien::test
