#include "playtest/stage/why_not.hpp"

#include <utility>

namespace mien::playtest {

Result<std::vector<OwnedUnmet>> list_unmet(const World& world, Character who,
                                           std::string_view toward) {
  const UnmetList needed = why_not(world, who, {}, {}, toward);
  std::vector<Unmet> listed(needed.count);
  std::vector<char> buffer(needed.size);
  const Status status = why_not(world, who, listed, buffer, toward).status;
  if (status != Status::ok) return status;
  std::vector<OwnedUnmet> all;
  all.reserve(listed.size());
  for (const Unmet& one : listed) {
    std::string id(one.machine);
    id.append(id.empty() ? "" : ".").append(one.name);
    all.push_back({one.kind, std::move(id), std::string(one.terms)});
  }
  return all;
}

std::string_view terms_of(const std::vector<OwnedUnmet>& all, Unmet::Kind kind,
                          std::string_view id) {
  for (const OwnedUnmet& one : all) {
    if (one.kind == kind && one.id == id) return one.terms;
  }
  return {};
}

}  // namespace mien::playtest
