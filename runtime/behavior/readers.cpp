#include "runtime/behavior/readers.hpp"

#include <utility>

namespace mien::detail {

void Readers::plan(Planner& planner, std::uint32_t characters, std::uint64_t names,
                   std::uint32_t each) {
  if (each == 0) return;
  each_ = each;
  anyone_ = Link(planner.number(names));
  planner.place(watches_, planner.number(std::uint64_t{characters} * each));
  planner.place(firsts_, names + 1);
  planner.place(ids_, characters);
}

void Readers::move(Watch& watch, Link name) const {
  if (watch.name == name) return;
  if (watch.name) {
    Link& from =
        watch.previous ? watches_[watch.previous.index()].next : firsts_[watch.name.index()];
    from = watch.next;
    if (watch.next) watches_[watch.next.index()].previous = watch.previous;
  }
  watch = {.name = name};
  if (!name) return;
  const Link link(static_cast<std::uint32_t>(&watch - watches_.data()));
  watch.next = std::exchange(firsts_[name.index()], link);
  if (watch.next) watches_[watch.next.index()].previous = link;
}

void Readers::Plan::add(Link name, Inputs reads) {
  if (!name) return;
  std::uint32_t place = 0;
  while (place < count_ && names_[place] != name.index()) ++place;
  if (place == readers_.each_) {
    names_[--place] = readers_.anyone_.index();
  } else if (place == count_) {
    names_[count_] = name.index();
    reads_[count_++] = 0;
  }
  reads_[place] |= reads;
}

bool Readers::Plan::apply(std::uint32_t character) const {
  bool is_new = false;
  std::uint32_t place = 0;
  for (Watch& watch : readers_.watches_of(character)) {
    readers_.move(watch, place < count_ ? Link(names_[place]) : Link());
    const Inputs reads = place < count_ ? reads_[place++] : 0;
    is_new = is_new || (reads & ~watch.reads) != 0;
    watch.reads = reads;
  }
  return is_new;
}

}  // namespace mien::detail
