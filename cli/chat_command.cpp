#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/interview.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/diagnostics/terminal_text.hpp"
#include "mien/verbs.hpp"
#include "playtest/stage/show.hpp"
#include "playtest/stage/spelling.hpp"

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

struct AxisReading {
  std::string key;
  std::string value;
  std::string band;
};

std::vector<AxisReading> read_axes(const Interview& interview) {
  playtest::Value shown = playtest::Value::empty_map();
  const Status status =
      show_state(*interview.stage, interview.id, {.toward = interview.conversation.toward}, shown);
  if (status != Status::ok) throw std::invalid_argument(message(status));
  const playtest::Value& values = *shown.find(playtest::shown_values);
  const playtest::Value& bands = *shown.find(playtest::shown_bands);
  std::vector<AxisReading> readings;
  for (std::size_t i = 0; i < values.keys.size(); ++i) {
    const std::string& band = bands.items[i].text;
    readings.push_back({values.keys[i], spell(values.items[i]), band.empty() ? "no band" : band});
  }
  return readings;
}

void print_movement(const std::vector<AxisReading>& before, const Interview& interview) {
  for (const AxisReading& now : read_axes(interview)) {
    for (const AxisReading& old : before) {
      if (old.key != now.key || old.value == now.value) continue;
      print_aside(fmt::format("{}: {} -> {} ({})", now.key, old.value, now.value,
                              old.band == now.band ? now.band : old.band + " -> " + now.band));
    }
  }
}

void print_sentence(const Interview& interview) {
  const std::string sentence = value_or_throw(
      state_sentence(interview.stage->world(), interview.who(), interview.conversation));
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

void print_verbs(const Interview& interview) {
  const playtest::Conversation& conversation = interview.conversation;
  const std::vector<std::string_view> targets(conversation.targets.begin(),
                                              conversation.targets.end());
  const Turn turn{.toward = conversation.toward, .targets = targets};
  const World& world = interview.stage->world();
  std::vector<VerbOffer> verbs(value_or_throw(list_verbs(world, interview.who(), {}, turn)));
  if (value_or_throw(list_verbs(world, interview.who(), verbs, turn)) == 0)
    print_aside("(no verbs)");
  for (const VerbOffer& verb : verbs) {
    print_aside(std::string(verb.name) +
                (verb.offer == Offer::on ? "" : " is off: " + why_off(verb)));
  }
}

playtest::ChatRequest request_for(const Interview& interview, std::string_view line) {
  return value_or_throw(
      make_request(interview.stage->world(), interview.who(), interview.conversation, line));
}

void print_prompt(const Interview& interview) {
  for (const playtest::ChatMessage& message : request_for(interview, "...").messages) {
    print_aside('[' + message.role + ']');
    for (std::string_view rest = message.content; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      print_aside(line);
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
  }
}

void obey_command(Interview& interview, const std::string& line) {
  const std::string command = line.substr(0, line.find(' '));
  if (command == "/help") {
    print(stdout, chat_help);
  } else if (command == "/state") {
    for (const AxisReading& axis : read_axes(interview)) {
      print_aside(fmt::format("{}: {} ({})", axis.key, axis.value, axis.band));
    }
    print_sentence(interview);
  } else if (command == "/set") {
    const std::vector<AxisReading> before = read_axes(interview);
    apply_setting(interview, line.substr(command.size()));
    print_movement(before, interview);
  } else if (command == "/verbs") {
    print_verbs(interview);
  } else if (command == "/prompt") {
    print_prompt(interview);
  } else if (command == "/reset") {
    interview.conversation.history.clear();
    print_aside("(the conversation is forgotten)");
  } else {
    throw std::invalid_argument(compiler::cite(command) + " is not a command; see /help");
  }
}

void take_turn(Interview& interview, const InterviewOptions& options, const std::string& line) {
  playtest::ChatRequest request = request_for(interview, line);
  request.max_tokens = options.max_tokens;
  request.seed = options.seed;
  std::fflush(stdout);
  const playtest::Completion completion = ask_server(interview, request);
  if (!completion.ok()) throw std::runtime_error(completion.message);

  const std::vector<AxisReading> before = read_axes(interview);
  const playtest::Exchange exchange = hear_reply(interview.stage->world(), interview.who(),
                                                 interview.conversation, line, completion.text);
  interview.stage->settle();
  const std::string speech = exchange.say.empty() ? "(says nothing)" : exchange.say;
  print(stdout, compiler::printable(interview.id + ": " + speech) + '\n');
  if (!exchange.action.empty()) print_aside("action: " + exchange.action);
  if (exchange.status != Status::ok) {
    print_aside(fmt::format("refused: {}. {}", name(exchange.status), message(exchange.status)));
    print_aside("the reply was: " + exchange.reply);
  }
  print_movement(before, interview);
}

// Piped lines are shown as if they had been typed.
bool read_chat_line(std::string& line, bool typed) {
  if (typed) print(stdout, "> ");
  std::fflush(stdout);
  if (!std::getline(std::cin, line)) {
    if (typed) print(stdout, "\n");
    return false;
  }
  line.erase(line.find_last_not_of(" \t\r") + 1);
  if (!typed && !line.empty()) print(stdout, "> " + compiler::printable(line) + '\n');
  return true;
}

}  // namespace

int run_chat(const InterviewOptions& options) {
  Interview interview = begin_interview(options);
  if (!interview.stage) return exit_bad_content;
  const bool typed = ::isatty(STDIN_FILENO) != 0;
  if (typed) print_aside("Talk to " + interview.id + ". /help lists the commands.");
  print_sentence(interview);

  int status = exit_ok;
  for (std::string line; read_chat_line(line, typed) && line != "/quit";) {
    try {
      if (line.starts_with('/')) {
        obey_command(interview, line);
      } else if (!line.empty()) {
        take_turn(interview, options, line);
      }
    } catch (const std::exception& error) {
      status = refuse(error.what());
    }
  }
  return status;
}

}  // namespace mien::cli
