#include "runtime/catalog/verify.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/prompt/verify.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien::detail {

bool valid_thoughts(const blob::Catalog& catalog) {
  const auto* words = catalog.thoughts();
  if (reinterpret_cast<std::uintptr_t>(words->Data()) % alignof(std::uint64_t) != 0) return false;
  flatbuffers::Verifier verifier(words->Data(), words->size() * sizeof(std::uint64_t));
  if (!blob::VerifyThoughtsBuffer(verifier)) return false;

  const blob::Thoughts& table = *thoughts_in(catalog);
  const blob::State& state = *catalog.state();
  const std::uint32_t count = table.thoughts()->size();
  const auto amount_ok = [&](const blob::Amount& amount) {
    return is_finite(amount.adds()) && is_finite(amount.pulls()) &&
           amount.axis() < state.axes()->size() && !all(state.axes())[amount.axis()].broken() &&
           (amount.toward() == nothing || amount.toward() < state.targets()->size());
  };
  const auto is_about_someone = [&](const blob::Amount& amount) {
    return amount.toward() == nothing &&
           all(state.axes())[amount.axis()].kind() == blob::AxisKind::relationship;
  };
  const auto thought_ok = [&](const blob::Thought& thought) {
    return within(thought.name(), catalog.text()->size()) &&
           within(thought.amounts(), table.amounts()->size()) &&
           thought.amounts().count() <= max_amounts && thought.stack() >= 1 &&
           thought.lasts() >= (thought.fades() ? 1 : 0) && thought.lasts() <= max_authored_time &&
           non_negative(thought.falloff()) && thought.falloff() <= 1 &&
           thought.mention() <= blob::Mention::MAX &&
           !(thought.is_held() && (thought.needs_target() || thought.lasts() != 0)) &&
           (thought.needs_target() ||
            std::ranges::none_of(part(all(table.amounts()), thought.amounts()), is_about_someone));
  };
  const auto is_held = [&](std::uint32_t thought) {
    return thought < count && all(table.thoughts())[thought].is_held();
  };
  const auto list_ok = [&](const blob::Slice& list) {
    return within(list, table.lists()->size()) && list.count() <= count;
  };
  return count <= max_thoughts_declared && each(table.amounts(), amount_ok) &&
         each(table.thoughts(), thought_ok) && valid_messages(catalog, table.texts(), count) &&
         std::ranges::all_of(all(table.lists()), is_held) && each(table.characters(), list_ok) &&
         table.characters()->size() == state.characters()->size();
}

}  // namespace mien::detail
