#include "compiler/core/ties.hpp"

#include <set>

namespace mien::compiler::catalog {

void Ties::tie(const Name& declared, const Spelling& use) {
  if (declared.node != nullptr)
    ties_.emplace_back(Spelling{declared.node, declared.node->text}, use);
}

void Ties::tie(const Name& one, const Name& other) {
  if (other.node != nullptr) tie(one, Spelling{other.node, other.node->text});
}

void Ties::tie_choices(std::span<const Name> some, std::span<const Name> others) {
  for (std::size_t at = 0; at < some.size() && at < others.size(); ++at) {
    if (some[at].value == others[at].value) tie(some[at], others[at]);
  }
}

void Ties::tie_to_choice(std::span<const Name> choices, const Spelling& use) {
  for (const Name& choice : choices) {
    if (choice.value == use.text) tie(choice, use);
  }
}

void Ties::mention(WordKind kind, const Name& word) {
  if (!word.given()) return;
  const auto [first, is_new] = words_.try_emplace({kind, word.value}, word);
  if (!is_new) tie(first->second, word);
}

const yaml::Node* Ties::first_mention(WordKind kind, std::string_view word) const {
  const auto first = words_.find({kind, word});
  return first != words_.end() ? first->second.node : nullptr;
}

std::vector<Spelling> Ties::tied_to(const yaml::Node& node) const {
  using Where = std::pair<const yaml::Node*, std::ptrdiff_t>;
  const auto where = [](const Spelling& one) {
    return Where(one.node, one.text.data() - one.node->text.data());
  };
  std::multimap<Where, const Spelling*> neighbors;
  for (const auto& [one, other] : ties_) {
    if (one.text != node.text) continue;
    neighbors.emplace(where(one), &other);
    neighbors.emplace(where(other), &one);
  }
  std::vector<Spelling> found{{&node, node.text}};
  std::set seen{where(found.front())};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (auto [at, end] = neighbors.equal_range(where(found[next])); at != end; ++at) {
      if (seen.insert(where(*at->second)).second) found.push_back(*at->second);
    }
  }
  return found;
}

}  // namespace mien::compiler::catalog
