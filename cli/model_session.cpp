#include "cli/model_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include "cli/checked_catalog.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "mien/state.hpp"
#include "mien/thoughts.hpp"
#include "playtest/model/probe.hpp"

namespace mien::cli {
namespace {

using compiler::cite;

[[noreturn]] void refuse_name(std::string_view word, std::string_view what,
                              const std::vector<std::string_view>& known) {
  const auto meant = compiler::nearest(word, known);
  const std::string advice = meant           ? "; did you mean " + cite(*meant) + "?"
                             : known.empty() ? ""
                                             : "; " + compiler::advise_one_of(known);
  throw std::invalid_argument(fmt::format("{} is {}{}", cite(word), what, advice));
}

std::string_view without_blanks(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

playtest::Conversation conversation_for(const ModelOptions& options) {
  using playtest::Constraint;
  playtest::Conversation conversation{.toward = options.toward,
                                      .targets = options.targets,
                                      .language = options.language,
                                      .without_examples = options.without_examples};
  if (conversation.targets.empty()) conversation.targets = {options.toward};
  if (options.constraint == "gbnf") conversation.constraint = Constraint::gbnf;
  if (options.constraint == "none") conversation.constraint = Constraint::none;
  if (options.placement == "before-line") conversation.placement = StatePlacement::before_line;
  if (options.placement == "after-line") conversation.placement = StatePlacement::after_line;
  if (options.placement == "system") conversation.placement = StatePlacement::system;
  return conversation;
}

void require_set(Status status, std::string_view setting) {
  if (status == Status::ok) return;
  throw std::invalid_argument(fmt::format("cannot set {}: {}", cite(setting), message(status)));
}

/// Takes the target off `trust(player)`, and returns it.
std::string_view take_target(std::string_view& name) {
  const auto open = name.find('(');
  if (open == std::string_view::npos || !name.ends_with(')')) return {};
  const std::string_view toward = name.substr(open + 1, name.size() - open - 2);
  name = name.substr(0, open);
  return toward;
}

void give_thought(ModelSession& session, std::string_view written) {
  std::string_view name = without_blanks(written);
  const std::string_view about = take_target(name);
  const Status status = remember(session.stage->world(), session.who(), name, about);
  if (status == Status::unknown_thought)
    refuse_name(name, "not a thought that can be remembered",
                session.stage->catalog().thought_names());
  if (status == Status::bad_target)
    throw std::invalid_argument(fmt::format("say whom it is about, as in `{}(player)`", name));
  require_set(status, written);
  session.stage->settle();
}

}  // namespace

playtest::Endpoint endpoint_for(const ModelOptions& options) {
  playtest::Endpoint endpoint{
      .url = options.url, .model = options.model, .reasoning_effort = options.reasoning_effort};
  if (std::isnan(options.timeout)) throw std::invalid_argument("--timeout is not a number");
  endpoint.timeout = std::chrono::milliseconds(std::lround(options.timeout * 1000));
  if (!options.key_variable.empty()) {
    // The name is not repeated, since it may be the key itself, given by mistake.
    if (std::getenv(options.key_variable.c_str()) == nullptr) {
      throw std::invalid_argument("the environment variable that --key-env names is not set");
    }
    endpoint.key_variable = options.key_variable;
  }
  if (const std::string fault = endpoint_fault(endpoint); !fault.empty()) {
    throw std::invalid_argument(fault);
  }
  return endpoint;
}

ModelSession begin_session(const ModelOptions& options) {
  ModelSession session{.id = options.character,
                       .conversation = conversation_for(options),
                       .endpoint = endpoint_for(options)};
  CheckedCatalog checked =
      check_and_print({}, stderr, [&] { return check_catalog(options.catalog); });
  if (!checked.compilation.ok()) return session;
  const auto catalog = playtest::CompiledCatalog::open(std::move(checked.compilation.blob));
  if (!catalog) throw std::runtime_error(message(catalog.status()));

  session.stage = std::make_unique<playtest::Stage>(
      *catalog, WorldOptions{.characters = 1, .name_length = 1024}, [](const playtest::Record&) {});
  const std::vector<std::string_view> cast = (*catalog)->character_names();
  // A catalog without characters still has one with every axis.
  const auto spawned = spawn(session.stage->world(), session.id, cast.empty() ? "" : session.id);
  if (!spawned) refuse_name(session.id, "not a character of the catalog", cast);
  for (const std::string& setting : options.settings) apply_setting(session, setting);
  for (const std::string& thought : options.thoughts) give_thought(session, thought);
  return session;
}

playtest::Completion ask_server(const playtest::Endpoint& endpoint,
                                const playtest::ChatRequest& request,
                                const std::atomic<bool>* cancel) {
  playtest::Completion completion = complete(endpoint, request, cancel);
  if (completion.failure == playtest::ChatFailure::only_reasoning) {
    completion.message +=
        endpoint.reasoning_effort == "none"
            ? "; the server ignores --reasoning-effort none, so switch reasoning off there"
            : "; switch reasoning off with --reasoning-effort none";
  }
  return completion;
}

void apply_setting(ModelSession& session, std::string_view setting) {
  const std::size_t equals = setting.rfind('=');
  if (equals == std::string_view::npos) {
    throw std::invalid_argument(cite(setting) + " is not AXIS=NUMBER or AXIS=BAND");
  }
  std::string_view name = without_blanks(setting.substr(0, equals));
  const std::string_view word = without_blanks(setting.substr(equals + 1));
  std::string_view toward = take_target(name);

  const playtest::CompiledCatalog& catalog = session.stage->catalog();
  const Result<AxisId> axis = catalog.runtime().find_axis(name);
  if (!axis) refuse_name(name, "not an axis", catalog.axis_names());
  const AxisInfo info = catalog.runtime().axis(*axis);
  if (info.kind == AxisKind::relationship && toward.empty()) toward = session.conversation.toward;

  const auto [number, fault] = compiler::parse_number(word);
  if (const Result<BandId> band = catalog.runtime().find_band(*axis, word)) {
    const Status status =
        playtest::enter_band(session.stage->world(), session.who(), *band, toward);
    if (status == Status::bad_value) {
      throw std::invalid_argument(fmt::format(
          "cannot set {}: hysteresis holds another band; give a number", cite(setting)));
    }
    require_set(status, setting);
  } else if (fault) {
    refuse_name(word, "neither a number nor a band of " + cite(name), catalog.band_names(*axis));
  } else if (number < info.min || number > info.max) {
    throw std::invalid_argument(fmt::format("{} runs from {} to {}, so it cannot be {}", cite(name),
                                            info.min, info.max, word));
  } else {
    require_set(set(session.stage->world(), session.who(), *axis, number, {.toward = toward}),
                setting);
  }
  session.stage->settle();
}

}  // namespace mien::cli
