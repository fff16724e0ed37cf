#include "editor/playground/chat.hpp"

#include "mien/state.hpp"

namespace mien::editor {
namespace {

bool has_come(const std::future<playtest::Completion>& completion) {
  return completion.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Each of the member's axes, with only `to` and `to_band` filled in.
std::vector<Felt> feelings_in(const playtest::Stage& stage, const ChatTurn& turn) {
  const Catalog& catalog = stage.world().catalog();
  const Character who = stage.handle(turn.who);
  std::vector<Felt> feelings;
  for (AxisId axis{0}; axis.index < catalog.axis_count(); ++axis.index) {
    const AxisInfo info = catalog.axis(axis);
    const std::string_view target =
        info.kind == AxisKind::relationship ? turn.toward : std::string_view();
    const Result<double> value = value_of(stage.world(), who, axis, target);
    const Result<BandId> band = band_of(stage.world(), who, axis, target);
    if (!value || !band) continue;
    feelings.push_back({.axis = std::string(info.name),
                        .to = *value,
                        .to_band = std::string(catalog.band(*band).name)});
  }
  return feelings;
}

std::vector<Felt> changed_feelings(const std::vector<Felt>& before, std::vector<Felt> after) {
  for (std::size_t i = 0; i < after.size(); ++i) {
    after[i].from = before[i].to;
    after[i].from_band = before[i].to_band;
  }
  std::erase_if(after, [](const Felt& felt) { return felt.from == felt.to; });
  return after;
}

}  // namespace

Chat::~Chat() {
  if (waiting_) *waiting_->cancelled = true;
}

playtest::Conversation Chat::new_conversation(const Playground& playground) const {
  playtest::Conversation conversation = conversation_with(playground.target());
  conversation.language = language;
  conversation.constraint = constraint;
  return conversation;
}

void Chat::send(const Playground& playground, const playtest::Endpoint& endpoint,
                std::string line) {
  cancel();
  ChatTurn& turn = turns_.emplace_back(ChatTurn{.who = playground.shown().id,
                                                .toward = playground.target(),
                                                .exchange = {.line = std::move(line)}});
  playtest::Conversation conversation = new_conversation(playground);
  conversation.history = histories_[{turn.who, turn.toward}];
  const playtest::Stage& stage = playground.stage();
  const Result<playtest::ChatRequest> request =
      make_request(stage.world(), stage.handle(turn.who), conversation, turn.exchange.line);
  if (!request) {
    turn.failure = message(request.status());
    return;
  }
  auto cancelled = std::make_shared<std::atomic<bool>>(false);
  waiting_ = Call{cancelled, std::async(std::launch::async, [endpoint, cancelled, sent = *request] {
                    return complete(endpoint, sent, cancelled.get());
                  })};
}

bool Chat::poll(Playground& playground) {
  std::erase_if(abandoned_, [](const Call& call) { return has_come(call.completion); });
  if (!waiting_ || !has_come(waiting_->completion)) return false;
  const playtest::Completion completion = waiting_->completion.get();
  waiting_.reset();

  ChatTurn& turn = turns_.back();
  if (!completion.ok()) {
    turn.failure = completion.message;
    turn.only_reasoned = completion.failure == playtest::ChatFailure::only_reasoning;
    turn.exchange.reply = completion.text;
    return true;
  }
  const std::vector<Felt> before = feelings_in(playground.stage(), turn);
  turn.exchange =
      playground.hear({turn.who, completion.text, turn.toward, {turn.toward}}, turn.exchange.line);
  turn.felt = changed_feelings(before, feelings_in(playground.stage(), turn));
  histories_[{turn.who, turn.toward}].push_back(turn.exchange);
  return true;
}

void Chat::cancel() {
  if (!waiting_) return;
  *waiting_->cancelled = true;
  abandoned_.push_back(std::move(*waiting_));
  waiting_.reset();
  turns_.back().failure = "cancelled";
}

void Chat::clear() {
  cancel();
  turns_.clear();
  histories_.clear();
}

}  // namespace mien::editor
