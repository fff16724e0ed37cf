#include "runtime/save_format/kept.hpp"

#include <algorithm>

namespace mien::detail {
namespace {

std::string_view past(std::string_view text, std::size_t count) {
  text.remove_prefix(count);
  return text;
}

bool is_listed(std::string_view list, std::string_view name) {
  for (std::size_t at = list.find(name); at != std::string_view::npos;
       at = list.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ',')) return true;
  }
  return false;
}

}  // namespace

void KeptNames::add(const Json& key) {
  constexpr std::string_view more = ", ...";
  ++count_;
  // As written, so that no control character reaches a log.
  const std::string_view name(key.text().data() + 1, key.text().size() - 2);
  if (full_ || is_listed({letters_.data(), size_}, name)) return;
  full_ = size_ + 2 + name.size() + more.size() > letters_.size();
  Writer out({letters_.data() + size_, letters_.size() - size_});
  size_ += out.raw(size_ > 0 ? ", " : "").raw(full_ ? "..." : name).size();
}

void KeptWriter::add(const SaveKey& key, const JsonMember& member) {
  out_.raw(out_.size() == 0 ? "{\"" : ",\"")
      .letter(key.kept_letter)
      .raw(past(member.key.text(), 1));
  out_.raw(":").raw(member.value.text());
  if (names_ != nullptr && key.is_reported) names_->add(member.key);
}

void KeptWriter::add_other_keys(const Save& save) {
  if (!save.has_other_keys()) return;
  for (const JsonMember& member : save.object()) {
    if (save.is_other(member)) add(other_key, member);
  }
}

std::size_t KeptWriter::finish() {
  return out_.size() == 0 ? 0 : out_.raw("}").size();
}

void write_if_in(const SaveKey& key, const JsonMember& kept, Writer& out) {
  if (kept.key.text()[1] != key.kept_letter) return;
  out.next().raw("\"").raw(past(kept.key.text(), 2)).raw(":").raw(kept.value.text());
}

void write_kept(const World& world, std::uint32_t owner, const SaveKey& key, Writer& out) {
  for (const JsonMember& member : kept_of(world, owner)) write_if_in(key, member, out);
}

}  // namespace mien::detail
