#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/model_session.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "mien/verbs.hpp"
#include "playtest/stage/show.hpp"

namespace mien::cli {
namespace {

constexpr std::string_view chat_help = R"(  /state           every axis, and the state sentence
  /set AXIS=VALUE  a number or a band
  /verbs           what is on offer, and why the rest is not
  /prompt          all that the model is told
  /reset           forget what was said, and keep the state
  /quit
)";

void print_aside(std::string_view text) {
  print(stdout, "  " + compiler::printable(text) + '\n');
}

template <class T>
T value_or_throw(Result<T> result) {
  if (!result) throw std::invalid_argument(message(result.status()));
  return std::move(*result);
}

std::vector<playtest::ShownAxis> read_axes(const ModelSession& session) {
  const Result<playtest::Json> shown =
      playtest::show(*session.stage, session.id, {.toward = session.conversation.toward});
  if (!shown) throw std::invalid_argument(message(shown.status()));
  std::vector<playtest::ShownAxis> axes = playtest::shown_axes(*shown);
  for (playtest::ShownAxis& axis : axes) {
    if (axis.band.empty()) axis.band = "no band";
  }
  return axes;
}

void print_movement(const std::vector<playtest::ShownAxis>& before, const ModelSession& session) {
  for (const playtest::ShownAxis& now : read_axes(session)) {
    for (const playtest::ShownAxis& old : before) {
      if (old.key != now.key || old.value == now.value) continue;
      print_aside(fmt::format("{}: {} -> {} ({})", now.key, old.value, now.value,
                              old.band == now.band ? now.band : old.band + " -> " + now.band));
    }
  }
}

void print_sentence(const ModelSession& session) {
  const std::string sentence =
      value_or_throw(state_sentence(session.stage->world(), session.who(), session.conversation));
  print_aside(sentence.empty() ? "(nothing in the state is notable)" : sentence);
}

std::string why_off(const VerbOffer& verb) {
  switch (verb.offer) {
    case Offer::gate_false:
      return verb.note.empty() ? "its gate is false" : std::string(verb.note);
    case Offer::no_target:
      return "it needs a target";
    case Offer::no_open_axis:
      return "no axis is open to the model";
    case Offer::outranked:
      return "its script would lose to another";
    case Offer::already_running:
      return "its script is on the agenda already";
    case Offer::script_off:
      return "its script is switched off";
    default:
      return "its gate is unknown";
  }
}

void print_verbs(const ModelSession& session) {
  const playtest::Conversation& conversation = session.conversation;
  const std::vector<std::string_view> targets(conversation.targets.begin(),
                                              conversation.targets.end());
  const Turn turn{.toward = conversation.toward, .targets = targets};
  const World& world = session.stage->world();
  std::vector<VerbOffer> verbs(value_or_throw(list_verbs(world, session.who(), {}, turn)));
  if (value_or_throw(list_verbs(world, session.who(), verbs, turn)) == 0) print_aside("(no verbs)");
  for (const VerbOffer& verb : verbs) {
    print_aside(std::string(verb.name) +
                (verb.offer == Offer::on ? "" : " is off: " + why_off(verb)));
  }
}

playtest::ChatRequest request_for(const ModelSession& session, std::string_view line) {
  return value_or_throw(
      make_request(session.stage->world(), session.who(), session.conversation, line));
}

void print_prompt(const ModelSession& session) {
  for (const playtest::ChatMessage& message : request_for(session, "...").messages) {
    print_aside('[' + message.role + ']');
    for (std::string_view rest = message.content; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      print_aside(line);
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
  }
}

void obey_command(ModelSession& session, const std::string& line) {
  const std::string command = line.substr(0, line.find(' '));
  if (command == "/help") {
    print(stdout, chat_help);
  } else if (command == "/state") {
    for (const playtest::ShownAxis& axis : read_axes(session)) {
      print_aside(fmt::format("{}: {} ({})", axis.key, axis.value, axis.band));
    }
    print_sentence(session);
  } else if (command == "/set") {
    const std::vector<playtest::ShownAxis> before = read_axes(session);
    apply_setting(session, line.substr(command.size()));
    print_movement(before, session);
  } else if (command == "/verbs") {
    print_verbs(session);
  } else if (command == "/prompt") {
    print_prompt(session);
  } else if (command == "/reset") {
    session.conversation.history.clear();
    print_aside("(the conversation is forgotten)");
  } else {
    throw std::invalid_argument(compiler::cite(command) + " is not a command; see /help");
  }
}

void take_turn(ModelSession& session, const ModelOptions& options, const std::string& line) {
  playtest::ChatRequest request = request_for(session, line);
  request.max_tokens = options.max_tokens;
  request.seed = options.seed;
  std::fflush(stdout);
  const playtest::Completion completion = ask_server(session.endpoint, request);
  if (!completion.ok()) throw std::runtime_error(completion.message);

  const std::vector<playtest::ShownAxis> before = read_axes(session);
  const playtest::Exchange exchange = hear_reply(session.stage->world(), session.who(),
                                                 session.conversation, line, completion.text);
  session.stage->settle();
  const std::string speech = exchange.say.empty() ? "(says nothing)" : exchange.say;
  print(stdout, compiler::printable(session.id + ": " + speech) + '\n');
  if (!exchange.action.empty()) print_aside("action: " + exchange.action);
  if (exchange.status != Status::ok) {
    print_aside(fmt::format("refused: {}. {}", name(exchange.status), message(exchange.status)));
    print_aside("the reply was: " + exchange.reply);
  }
  print_movement(before, session);
}

// Piped lines are shown as if they had been typed.
bool read_chat_line(std::string& line, bool typed) {
  if (typed) print(stdout, "> ");
  std::fflush(stdout);
  if (!read_line(line)) {
    if (typed) print(stdout, "\n");
    return false;
  }
  line.erase(line.find_last_not_of(" \t\r") + 1);
  if (!typed && !line.empty()) print(stdout, "> " + compiler::printable(line) + '\n');
  return true;
}

}  // namespace

int run_chat(const ModelOptions& options) {
  ModelSession session = begin_session(options);
  if (!session.stage) return exit_bad_content;
  const bool typed = is_terminal(stdin);
  if (typed) print_aside("Talk to " + session.id + ". /help lists the commands.");
  print_sentence(session);

  int status = exit_ok;
  for (std::string line; read_chat_line(line, typed) && line != "/quit";) {
    try {
      if (line.starts_with('/')) {
        obey_command(session, line);
      } else if (!line.empty()) {
        take_turn(session, options, line);
      }
    } catch (const std::exception& error) {
      status = refuse(error.what());
    }
  }
  return status;
}

}  // namespace mien::cli
