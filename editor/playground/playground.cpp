#include "editor/playground/playground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "compiler/text/unicode.hpp"
#include "mien/prompt.hpp"
#include "mien/state.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::editor {
namespace {

std::string unused_cast_id(const std::vector<CastMember>& cast, std::string_view wanted) {
  std::string id(wanted);
  const auto has_it = [&](const CastMember& member) { return member.id == id; };
  for (int number = 2; std::any_of(cast.begin(), cast.end(), has_it); ++number) {
    id = fmt::format("{}_{}", wanted, number);
  }
  return id;
}

Prompt prompt_of(const World& world, Character who, const DescribeOptions& options) {
  std::string text(describe(world, who, {}, options).size, '\0');
  const Description description = describe(world, who, text, options);
  const std::uint64_t cost = detail::estimate_cost(description.text);
  return {.language = std::string(options.language),
          .text = std::string(description.text),
          .tokens = (cost + detail::cost_per_token - 1) / detail::cost_per_token,
          .fell_back = description.fell_back};
}

}  // namespace

Playground::Playground(std::shared_ptr<const playtest::CompiledCatalog> catalog,
                       std::string_view character)
    : catalog_(std::move(catalog)) {
  pick(character);
}

void Playground::follow(std::shared_ptr<const playtest::CompiledCatalog> catalog) {
  if (catalog == catalog_) return;
  catalog_ = std::move(catalog);
  replay();
}

void Playground::replay() {
  log_.clear();
  stage_ = open_stage(catalog_, recording_,
                      [this](playtest::Record record) { note(std::move(record)); });
  // A move that no longer resolves is refused, and so changes nothing.
  for (const Move& move : recording_.moves) (void)perform(*stage_, move);
  show_picked();
}

void Playground::show_picked() {
  const std::size_t cast_size = recording_.cast.size();
  const std::vector<std::string_view> known = catalog_->character_names();
  const bool is_known = std::find(known.begin(), known.end(), picked_) != known.end();
  shown_ = enlist(is_known ? std::string_view(picked_) : std::string_view());
  if (recording_.cast.size() > cast_size) return replay();

  const Character who = stage_->handle(shown().id);
  axes_.clear();
  for (AxisId axis{0}; axis.index < catalog_->runtime().axis_count(); ++axis.index) {
    if (baseline_of(stage_->world(), who, axis)) axes_.push_back(axis);
  }
  prompts_.clear();
}

std::size_t Playground::enlist(std::string_view character) {
  std::vector<CastMember>& cast = recording_.cast;
  for (std::size_t i = 0; i < cast.size(); ++i) {
    if (cast[i].character == character) return i;
  }
  cast.push_back({.id = unused_cast_id(cast, character.empty() ? "someone" : character),
                  .character = std::string(character)});
  return cast.size() - 1;
}

void Playground::pick(std::string_view character) {
  picked_ = character;
  show_picked();
}

void Playground::set_traits(std::vector<std::string> traits) {
  recording_.cast[shown_].traits = std::move(traits);
  replay();
}

Status Playground::set_target(std::string_view target) {
  if (target.empty()) return Status::bad_target;
  const Character who = stage_->handle(shown().id);
  if (describe(stage_->world(), who, {}, {.toward = target}).status == Status::bad_text) {
    return Status::bad_text;
  }
  // A scenario's texts are read in NFC, and the runtime compares bytes.
  std::string composed = compiler::to_nfc(target);
  if (composed.size() > max_target_size) return Status::too_long;
  target_ = std::move(composed);
  prompts_.clear();
  return Status::ok;
}

Status Playground::set_value(AxisId axis, double value) {
  return play(Drag{.who = shown().id,
                   .axis = std::string(catalog_->runtime().axis(axis).name),
                   .target = std::string(target_for(axis)),
                   .values = {value}});
}

Status Playground::advance(Time length) {
  return length == Time::zero() ? Status::ok : play(Wait{length});
}

Status Playground::play(Move move) {
  Status status = perform(*stage_, move);
  if (status == Status::pairs_full || status == Status::names_full) {
    replay();  // A new stage has room to spare.
    status = perform(*stage_, move);
  }
  if (status == Status::ok) recording_.add(std::move(move));
  prompts_.clear();
  return status;
}

void Playground::restart() {
  recording_ = Recording{.cast = {shown()}};
  replay();
}

void Playground::note(playtest::Record record) {
  auto* crossing = std::get_if<playtest::CrossingRecord>(&record.content);
  if (crossing == nullptr) return;
  log_.push_front({record.time, std::move(*crossing)});
  if (log_.size() > max_logged) log_.pop_back();
}

std::string_view Playground::target_for(AxisId axis) const {
  if (catalog_->runtime().axis(axis).kind != AxisKind::relationship) return {};
  return target_;
}

Reading Playground::read(AxisId axis) const {
  const World& world = stage_->world();
  const Character who = stage_->handle(shown().id);
  const Result<double> value = value_of(world, who, axis, target_for(axis));
  const Result<double> baseline = baseline_of(world, who, axis);
  const Result<BandId> band = band_of(world, who, axis, target_for(axis));
  return value && baseline && band ? Reading{*value, *baseline, *band} : Reading{};
}

const std::vector<Prompt>& Playground::prompts() const {
  const Catalog& catalog = catalog_->runtime();
  if (!prompts_.empty()) return prompts_;
  for (std::uint32_t i = 0; i < catalog.language_count(); ++i) {
    prompts_.push_back(prompt_of(stage_->world(), stage_->handle(shown().id),
                                 {.language = catalog.language(i), .toward = target_}));
  }
  return prompts_;
}

}  // namespace mien::editor
