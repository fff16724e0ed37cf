// The speech of a reply that is still arriving.

#include <algorithm>

#include "mien/verbs.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/verbs/markers.hpp"
#include "runtime/verbs/reply_form.hpp"
#include "runtime/world/utf8.hpp"

namespace mien {
namespace detail {
namespace {

bool take_sign(std::string_view& text, std::string_view sign) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return take_start(text, sign);
}

/// What follows the opening quote of the object's `say`.
std::string_view rest_of_speech(std::string_view text) {
  for (std::string_view sign = "{"; take_sign(text, sign); sign = ",") {
    const Json key = take_json(text, 1);
    if (!key.is(Json::Type::string) || !take_sign(text, ":")) break;
    if (key.equals("say")) return take_sign(text, "\"") ? text : std::string_view();
    if (take_json(text, max_reply_depth - 1).is(Json::Type::absent)) break;
  }
  return {};
}

}  // namespace
}  // namespace detail

Written speech_so_far(std::string_view reply, std::span<char> buffer) {
  std::string_view rest = detail::rest_of_speech(detail::find_start_of_answer(reply));
  rest.remove_suffix(rest.size() - detail::utf8_size(rest));
  detail::Writer out(buffer);
  while (true) {
    const auto end = std::ranges::find_if(rest, [](char letter) {
      return letter == '"' || letter == '\\' || static_cast<std::uint8_t>(letter) < ' ';
    });
    out.raw(std::string_view(rest.begin(), end));
    rest = {end, rest.end()};
    const detail::Escape escape =
        rest.starts_with('\\') ? detail::read_escape(rest) : detail::Escape();
    if (escape.length == 0) return out.result();
    out.raw(escape.text());
    rest.remove_prefix(escape.length);
  }
}

}  // namespace mien
