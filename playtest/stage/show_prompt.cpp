#include "mien/prompt.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {

Status show_prompt(const Stage& stage, const std::string& who, const View& view, Value& shown) {
  const DescribeOptions options{.language = view.language, .toward = view.toward};
  std::vector<char> buffer(describe(stage.world(), stage.handle(who), {}, options).size);
  const Description description = describe(stage.world(), stage.handle(who), buffer, options);
  if (description.status != Status::ok) return description.status;

  shown.add("prompt", Value::of_text(description.text));
  shown.add("language", Value::of_text(description.language));
  shown.add("fell_back", Value::of_boolean(description.fell_back));
  return Status::ok;
}

}  // namespace mien::playtest
