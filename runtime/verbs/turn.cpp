#include "runtime/verbs/turn.hpp"

#include <algorithm>
#include <array>

#include "mien/prompt.hpp"
#include "runtime/verbs/instructions.hpp"
#include "runtime/world/utf8.hpp"

namespace mien {
namespace detail {
namespace {

using blob::TurnText;

/// Beside those that have an `example_line` of their own.
constexpr std::size_t most_made_up_examples = 6;

/// As the inside of a JSON string. A server would read `<|im_end|>` or `[INST]` as part of its chat
/// template, so a bracket that could open such a mark is escaped too.
void write_quoted(std::string_view text, Writer& out) {
  std::size_t from = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const char next = text[at + 1];
    const bool is_mark = text[at] == '<'
                             ? next != ' ' && (next < '0' || next > '9')
                             : text[at] == '[' && (next == '/' || (next >= 'A' && next <= 'Z'));
    if (!is_mark) continue;
    out.escaped({text.data() + from, at - from}).raw(text[at] == '<' ? "\\u003c" : "\\u005b");
    from = at + 1;
  }
  out.escaped({text.data() + from, text.size() - from});
}

void write_example_value(const Offers& offers, const Parameter& parameter, Writer& out) {
  if (parameter.type == blob::Type::choice) {
    std::string_view chosen;
    for (const std::string_view name : offers.names(parameter)) {
      if (chosen.empty() || name == offers.toward) chosen = name;
    }
    out.string(chosen);
  } else if (parameter.type == blob::Type::number || parameter.type == blob::Type::integer) {
    const double middle = parameter.has_range() ? parameter.min / 2 + parameter.max / 2 : 1;
    const double whole = whole_number_inside(middle, true);
    out.number(!parameter.has_range() || whole <= parameter.max ? whole : parameter.max);
  } else if (parameter.type == blob::Type::boolean) {
    out.raw("true");
  } else {
    out.raw(parameter.type == blob::Type::point ? "[0, 0, 0]" : R"("...")");
  }
}

class TurnWriter {
 public:
  TurnWriter(const World& world, Character who, std::span<char> buffer, const TurnArrays& arrays,
             const Turn& turn)
      : who_(who),
        turn_(turn),
        arrays_(arrays),
        offers_(world, who, turn),
        texts_(world, who, turn),
        buffer_(buffer),
        out_(buffer) {}

  WrittenMessages write(const Talk& talk) {
    add_persona(texts_, out_);
    if (out_.size() > 0) out_.raw("\n\n");
    if (has_turn_texts()) texts_.write(text(TurnText::listener), out_).raw("\n");
    add_instructions(offers_, texts_, out_);
    if (talk.placement == StatePlacement::system) write_state("\n\n");
    end_message(ChatRole::system);

    if (!talk.without_examples && has_turn_texts()) write_examples();
    for (std::size_t place = 0; place < arrays_.history_count; ++place) {
      const PastTurn past = arrays_.past_turn(arrays_.history, place);
      write_line(past.said);
      end_message(ChatRole::user);
      out_.raw(past.reply);
      end_message(ChatRole::assistant);
    }
    const bool has_state = talk.placement == StatePlacement::before_line && write_state("");
    if (write_nudge(has_state ? " " : "") || has_state) out_.raw("\n\n");
    write_line(talk.said);
    if (talk.placement == StatePlacement::after_line) write_state("\n\n");
    end_message(ChatRole::user);

    const bool fits =
        out_.size() <= buffer_.size() && (arrays_.put == nullptr || count_ <= arrays_.capacity);
    return {fits ? Status::ok : Status::buffer_too_small, {}, count_, out_.size()};
  }

 private:
  [[nodiscard]] bool has_turn_texts() const {
    return texts_.table != nullptr && texts_.table->turn_texts() != nullptr &&
           texts_.table->examples() != nullptr;
  }

  [[nodiscard]] const blob::Message& text(TurnText which) const {
    return texts_.of(texts_.table->turn_texts(), static_cast<std::uint32_t>(which));
  }

  void end_message(ChatRole role) {
    if (arrays_.put == nullptr) {
      out_.raw(role == ChatRole::user ? "\n" : "\n\n");
    } else if (count_ < arrays_.capacity && out_.size() <= buffer_.size()) {
      arrays_.put(arrays_.messages, count_,
                  {role, {buffer_.data() + start_, out_.size() - start_}});
    }
    ++count_;
    start_ = out_.size();
  }

  /// These two are false if they have nothing to say.
  bool write_state(std::string_view before) {
    const auto write_sentence = [&](std::span<char> room) {
      return describe(offers_.view.world, who_, room, {turn_.language, turn_.toward}).size;
    };
    if (write_sentence({}) == 0) return false;
    out_.raw(before).written_by(write_sentence);
    if (has_turn_texts()) texts_.write(text(TurnText::reminder), out_.raw(" "));
    return true;
  }

  bool write_nudge(std::string_view before) {
    bool can_act = false;
    offers_.each_on_offer(
        [&](std::uint32_t verb) { can_act = can_act || !offers_.verb(verb).is_feel(); });
    if (!can_act || !has_turn_texts()) return false;
    texts_.write(text(TurnText::nudge), out_.raw(before));
    return true;
  }

  void open_line() { out_.raw(texts_.wording.target().text).raw(": \""); }

  void write_line(std::string_view line) {
    open_line();
    write_quoted(line, out_);
    out_.raw("\"");
  }

  void quote(const blob::Message& message) {
    texts_.wording.walk(
        message, [&](const Words& words) { write_quoted(words.text, out_); }, [] {});
  }

  /// Ends the line that is open, and leaves the reply open at its action.
  void answer(const blob::Message& reply) {
    out_.raw("\"");
    end_message(ChatRole::user);
    out_.raw(R"({"say": ")");
    quote(reply);
    out_.raw(R"(", "action": )");
  }

  void write_small_talk(TurnText line, TurnText reply) {
    open_line();
    quote(text(line));
    answer(text(reply));
    out_.raw("null}");
    end_message(ChatRole::assistant);
  }

  [[nodiscard]] const blob::Message& own_example(std::uint32_t verb, std::uint32_t part) const {
    return texts_.of(texts_.table->examples(), 2 * verb + part);
  }

  void write_request(std::uint32_t verb) {
    const std::string_view name = offers_.texts[offers_.verb(verb).name()];
    const blob::Message& does = texts_.of(texts_.table->verb_texts(), verb);
    open_line();
    if (own_example(verb, 0).pieces().count() > 0) {
      quote(own_example(verb, 0));
    } else {
      quote(text(TurnText::request));
      out_.raw(" ").escaped(does.pieces().count() > 0 ? "" : name);
      quote(does);
    }
    answer(own_example(verb, 1).pieces().count() > 0 ? own_example(verb, 1)
                                                     : text(TurnText::request_reply));
    out_.raw(R"({"verb": )").string(name).raw(R"(, "params": {)");
    std::string_view before;
    for (const Parameter& parameter : offers_.parameters(verb)) {
      write_example_value(offers_, parameter, out_.raw(before).string(parameter.name).raw(": "));
      before = ", ";
    }
    out_.raw("}}}");
    end_message(ChatRole::assistant);
  }

  /// A model leans to what it saw last, and acts too seldom, so a request comes last. `feel` has no
  /// example, which would be taken for a feeling that the character has.
  void write_examples() {
    write_small_talk(TurnText::greeting, TurnText::greeting);
    std::uint32_t waiting = nothing;
    std::size_t made_up = 0;
    offers_.each_on_offer([&](std::uint32_t verb) {
      if (offers_.verb(verb).is_feel()) return;
      if (own_example(verb, 0).pieces().count() == 0 && ++made_up > most_made_up_examples) return;
      if (waiting != nothing) write_request(waiting);
      waiting = verb;
    });
    write_small_talk(TurnText::small_talk, TurnText::small_talk_reply);
    if (waiting != nothing) write_request(waiting);
  }

  Character who_;
  const Turn& turn_;
  const TurnArrays& arrays_;
  Offers offers_;
  TurnTexts texts_;
  std::span<char> buffer_;
  Writer out_;
  std::size_t start_ = 0;
  std::size_t count_ = 0;
};

TurnArrays arrays_of(const Talk& talk) {
  return {talk.history.data(), talk.history.size(), [](const void* history, std::size_t place) {
            return static_cast<const PastTurn*>(history)[place];
          }};
}

}  // namespace

WrittenMessages write_whole_turn(const World& world, Character who, std::span<char> buffer,
                                 const TurnArrays& arrays, const Talk& talk, const Turn& turn) {
  if (const Status status = check_turn(world, who, turn); status != Status::ok) return {status};
  if (talk.placement > StatePlacement::nowhere) return {Status::bad_value};
  bool is_text = is_utf8(talk.said);
  for (std::size_t place = 0; place < arrays.history_count; ++place) {
    const PastTurn past = arrays.past_turn(arrays.history, place);
    is_text = is_text && is_utf8(past.said) && is_utf8(past.reply);
  }
  if (!is_text) return {Status::bad_text};
  return TurnWriter(world, who, buffer, arrays, turn).write(talk);
}

}  // namespace detail

const char* name(ChatRole role) {
  if (role == ChatRole::system) return "system";
  return role == ChatRole::user ? "user" : "assistant";
}

WrittenMessages write_messages(const World& world, Character who, std::span<char> buffer,
                               std::span<TurnMessage> messages, const Talk& talk,
                               const Turn& turn) {
  detail::TurnArrays arrays = detail::arrays_of(talk);
  arrays.messages = messages.data();
  arrays.capacity = messages.size();
  arrays.put = [](void* to, std::size_t place, const TurnMessage& message) {
    static_cast<TurnMessage*>(to)[place] = message;
  };
  WrittenMessages written = write_whole_turn(world, who, buffer, arrays, talk, turn);
  if (written.status == Status::ok) written.messages = messages.first(written.count);
  return written;
}

Written write_turn(const World& world, Character who, std::span<char> buffer, const Talk& talk,
                   const Turn& turn) {
  const WrittenMessages written =
      write_whole_turn(world, who, buffer, detail::arrays_of(talk), talk, turn);
  if (written.status != Status::ok) return {.status = written.status, .size = written.size};
  return {.text = {buffer.data(), written.size}, .size = written.size};
}

}  // namespace mien
