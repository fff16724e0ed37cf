#include "playtest/model/http.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace mien::playtest {
namespace {

constexpr std::size_t largest_response = std::size_t{4} << 20U;
constexpr int cancel_poll_ms = 50;

template <class T, auto release>
using CurlOwned = std::unique_ptr<T, std::integral_constant<decltype(release), release>>;

std::string url_part(CURLU* url, CURLUPart part) {
  char* text = nullptr;
  if (curl_url_get(url, part, &text, 0) != CURLUE_OK) return "";
  const CurlOwned<char, curl_free> owned(text);
  return text;
}

std::string completions_path(std::string path) {
  while (path.ends_with('/')) path.pop_back();
  if (path.empty()) path = "/v1";
  return path.ends_with("/chat/completions") ? path : path + "/chat/completions";
}

// Through a proxy, "localhost" would mean the proxy's own machine.
bool is_loopback(const std::string& address) {
  const CurlOwned<CURLU, curl_url_cleanup> url(curl_url());
  curl_url_set(url.get(), CURLUPART_URL, address.c_str(), 0);
  const std::string host = url_part(url.get(), CURLUPART_HOST);
  return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

std::size_t append_to_body(char* bytes, std::size_t /*one*/, std::size_t count, void* target) {
  std::string& body = *static_cast<std::string*>(target);
  if (body.size() + count > largest_response) return 0;
  body.append(bytes, count);
  return count;
}

// curl_easy_perform would notice a cancellation only once a second.
CURLcode perform_until_cancelled(CURL* transfer, const std::atomic<bool>* cancel) {
  const CurlOwned<CURLM, curl_multi_cleanup> loop(curl_multi_init());
  if (curl_multi_add_handle(loop.get(), transfer) != CURLM_OK) return CURLE_FAILED_INIT;
  CURLcode result = CURLE_ABORTED_BY_CALLBACK;
  while (cancel == nullptr || !cancel->load()) {
    int count = 0;
    if (curl_multi_perform(loop.get(), &count) != CURLM_OK) {
      result = CURLE_FAILED_INIT;
      break;
    }
    if (const CURLMsg* done = curl_multi_info_read(loop.get(), &count)) {
      result = done->data.result;
      break;
    }
    curl_multi_poll(loop.get(), nullptr, 0, cancel_poll_ms, nullptr);
  }
  curl_multi_remove_handle(loop.get(), transfer);
  return result;
}

HttpResponse transfer_failure(CURLcode code, std::string_view detail, const ChatUrl& url,
                              std::chrono::milliseconds timeout) {
  switch (code) {
    case CURLE_ABORTED_BY_CALLBACK:
      return {ChatFailure::cancelled, "the request was cancelled"};
    case CURLE_OPERATION_TIMEDOUT:
      return {ChatFailure::timed_out,
              fmt::format("timed out: {} gave no whole reply within {:g} s", url.shown,
                          std::chrono::duration<double>(timeout).count())};
    case CURLE_COULDNT_CONNECT:
      return {ChatFailure::unreachable,
              fmt::format("the connection to {} was refused or failed; is the server running?",
                          url.shown)};
    case CURLE_WRITE_ERROR:
      return {ChatFailure::too_large,
              fmt::format("the response is larger than {} MiB", largest_response >> 20U)};
    case CURLE_PARTIAL_FILE:
      return {ChatFailure::cut_off, "the reply was cut off: the server closed the connection"};
    case CURLE_GOT_NOTHING:
      return {ChatFailure::empty_reply, "the reply is empty: the server closed the connection"};
    default:
      return {ChatFailure::unreachable,
              fmt::format("cannot talk to {}: {}", url.shown,
                          detail.empty() ? curl_easy_strerror(code) : detail)};
  }
}

}  // namespace

ChatUrl chat_url(const std::string& text) {
  const CurlOwned<CURLU, curl_url_cleanup> url(curl_url());
  const bool parsed = curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) == CURLUE_OK;
  const std::string scheme = parsed ? url_part(url.get(), CURLUPART_SCHEME) : "";
  if (scheme != "http" && scheme != "https") {
    return {.fault =
                "the URL must be an http:// or https:// address, such as "
                "http://localhost:8080/v1"};
  }
  if (!(url_part(url.get(), CURLUPART_USER) + url_part(url.get(), CURLUPART_PASSWORD)).empty()) {
    return {.fault =
                "the URL holds a user name or a password; put the key in an environment "
                "variable"};
  }
  const std::string path = completions_path(url_part(url.get(), CURLUPART_PATH));
  curl_url_set(url.get(), CURLUPART_PATH, path.c_str(), 0);
  const std::string full = url_part(url.get(), CURLUPART_URL);
  return {.full = full, .shown = full.substr(0, full.find_first_of("?#"))};
}

HttpResponse post_json(const ChatUrl& url, const std::string& key, const std::string& body,
                       std::chrono::milliseconds timeout, const std::atomic<bool>* cancel) {
  // Older releases of libcurl must not be started by two threads at once.
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  const CurlOwned<CURL, curl_easy_cleanup> owned(started == CURLE_OK ? curl_easy_init() : nullptr);
  const CurlOwned<curl_slist, curl_slist_free_all> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"));
  if (!owned || !headers) return transfer_failure(CURLE_FAILED_INIT, "", url, timeout);
  curl_slist_append(headers.get(), "Expect:");
  if (!key.empty()) curl_slist_append(headers.get(), ("Authorization: Bearer " + key).c_str());

  HttpResponse response;
  std::array<char, CURL_ERROR_SIZE> detail{};
  CURL* transfer = owned.get();
  curl_easy_setopt(transfer, CURLOPT_URL, url.full.c_str());
  if (is_loopback(url.full)) curl_easy_setopt(transfer, CURLOPT_PROXY, "");
  curl_easy_setopt(transfer, CURLOPT_USERAGENT, "mien");
  curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, body.c_str());
  // To libcurl, 0 means no limit.
  curl_easy_setopt(transfer, CURLOPT_TIMEOUT_MS, std::max(1L, static_cast<long>(timeout.count())));
  curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, append_to_body);
  curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &response.body);
  curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, detail.data());

  const CURLcode code = perform_until_cancelled(transfer, cancel);
  if (code != CURLE_OK) return transfer_failure(code, detail.data(), url, timeout);
  curl_off_t retry_after = 0;
  curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &retry_after);
  curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &response.status);
  response.retry_after = retry_after;
  return response;
}

}  // namespace mien::playtest
