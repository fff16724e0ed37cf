#include "runtime/c/call.hpp"

namespace mien::c {

static_assert(is(Value::Kind::none, MIEN_VALUE_NONE) &&
              is(Value::Kind::boolean, MIEN_VALUE_BOOLEAN) &&
              is(Value::Kind::number, MIEN_VALUE_NUMBER) &&
              is(Value::Kind::text, MIEN_VALUE_TEXT) && is(Value::Kind::point, MIEN_VALUE_POINT));

mien_value to_c(const Value& value) {
  return {.kind = static_cast<mien_value_kind>(value.kind),
          .boolean = value.boolean,
          .number = value.number,
          .text = to_c(value.text),
          .point = to_c(value.point)};
}

mien_argument to_c(const Argument& argument) {
  return {to_c(argument.name), to_c(argument.value)};
}

std::string_view Call::text(mien_text from) {
  const auto letters = list(from.data, from.size);
  return {letters.data(), letters.size()};
}

std::span<const std::string_view> Call::texts(const mien_text* from, std::size_t count,
                                              TextList& room) {
  if (!require(count <= room.size(), MIEN_TOO_LONG)) return {};
  std::size_t size = 0;
  for (const mien_text& each : list(from, count)) room[size++] = text(each);
  return {room.data(), size};
}

Value Call::value(const mien_value* from) {
  switch (from == nullptr ? mien_value_kind{MIEN_VALUE_NONE} : from->kind) {
    case MIEN_VALUE_NONE:
      return {};
    case MIEN_VALUE_BOOLEAN:
      return from->boolean != 0;
    case MIEN_VALUE_NUMBER:
      return from->number;
    case MIEN_VALUE_TEXT:
      return text(from->text);
    case MIEN_VALUE_POINT:
      return from_c(from->point);
    default:
      require(false);
      return {};
  }
}

void Call::read(const void* from, std::size_t size, void* to, std::size_t known) {
  std::memcpy(to, from, std::min(size, known));
  for (std::size_t at = known; at < size; ++at) {
    require(static_cast<const unsigned char*>(from)[at] == 0, MIEN_NEWER);
  }
}

std::span<std::byte> Call::room_after(std::size_t taken, std::span<std::byte> memory) {
  require(reinterpret_cast<std::uintptr_t>(memory.data()) % 8 == 0, MIEN_MISALIGNED);
  if (!require(memory.size() >= taken, MIEN_BUFFER_TOO_SMALL)) return {};
  return memory.subspan(taken);
}

void fill_sized(void* to, std::uint32_t size, const void* from, std::size_t known) {
  std::memcpy(to, from, std::min<std::size_t>(size, known));
  if (size > known) std::memset(static_cast<std::byte*>(to) + known, 0, size - known);
  std::memcpy(to, &size, sizeof size);
}

SizedList::SizedList(Call& call, void* to, std::size_t capacity, std::size_t item_size,
                     std::size_t alignment)
    : to_(static_cast<std::byte*>(to)), left_(capacity), item_size_(item_size) {
  if (call.list(to_, capacity).empty()) return;
  std::memcpy(&stride_, to, sizeof stride_);
  call.require(stride_ % alignment == 0 && stride_ >= item_size);
}

mien_status SizedList::begin(const Result<std::size_t>& all, std::size_t* count) {
  left_ = std::min(left_, all.value_or(0));
  return give(count, all);
}

bool SizedList::take(void* item) {
  if (left_ == 0) return false;
  std::memcpy(item, to_ + --left_ * item_size_, item_size_);
  return true;
}

void SizedList::put(const void* converted, std::size_t size) const {
  fill_sized(to_ + left_ * stride_, stride_, converted, size);
}

}  // namespace mien::c

mien_text mien_text_of(const char* text) {
  return text == nullptr ? mien_text{} : mien::c::to_c(std::string_view(text));
}
