#include "mien/c/catalog.h"

#include <functional>

#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(AxisKind::mood, MIEN_AXIS_MOOD) && is(AxisKind::need, MIEN_AXIS_NEED) &&
              is(AxisKind::relationship, MIEN_AXIS_RELATIONSHIP) &&
              is(AxisKind::trait, MIEN_AXIS_TRAIT));
static_assert(AxisId{}.index == MIEN_NO_ID && BandId::none == MIEN_NO_ID);

size_t mien_catalog_bytes_needed() {
  return Call::handle_size<mien_catalog>;
}

mien_status mien_catalog_open(const void* blob, size_t blob_size, void* memory, size_t memory_size,
                              const mien_catalog** catalog) {
  Call call;
  const auto bytes = call.bytes(blob, blob_size);
  call.room_for(catalog, memory, memory_size);
  if (call.failed()) return call.fault();
  const auto opened = Catalog::open(bytes);
  if (opened) *catalog = new (memory) mien_catalog{*opened};
  return to_c(opened.status());
}

mien_id mien_find_axis(const mien_catalog* catalog, mien_text name) {
  return find_id(catalog, name, std::mem_fn(&Catalog::find_axis));
}

mien_id mien_find_band(const mien_catalog* catalog, mien_id axis, mien_text name) {
  Call call(catalog);
  const std::string_view text = call.text(name);
  if (call.failed()) return MIEN_NO_ID;
  const auto band = catalog->catalog.find_band({axis}, text);
  return band ? band->position : MIEN_NO_ID;
}

uint32_t mien_axis_count(const mien_catalog* catalog) {
  return catalog == nullptr ? 0 : catalog->catalog.axis_count();
}

mien_status mien_axis(const mien_catalog* catalog, mien_id axis, mien_axis_info* info) {
  Call call(catalog);
  call.result(info);
  call.require(axis < mien_axis_count(catalog), MIEN_UNKNOWN_AXIS);
  if (call.failed()) return call.fault();
  const AxisInfo found = catalog->catalog.axis({axis});
  give_sized(info, {.kind = static_cast<mien_axis_kind>(found.kind),
                    .name = to_c(found.name),
                    .min = found.min,
                    .max = found.max,
                    .band_count = found.band_count});
  return MIEN_OK;
}

mien_status mien_band(const mien_catalog* catalog, mien_id axis, mien_id band,
                      mien_band_info* info) {
  Call call(catalog);
  call.result(info);
  call.require(axis < mien_axis_count(catalog), MIEN_UNKNOWN_AXIS);
  if (call.failed()) return call.fault();
  if (band >= catalog->catalog.axis({axis}).band_count) return MIEN_UNKNOWN_BAND;
  const BandInfo found = catalog->catalog.band({{axis}, band});
  give_sized(info, {.name = to_c(found.name), .min = found.min, .max = found.max});
  return MIEN_OK;
}

double mien_clock_scale(const mien_catalog* catalog) {
  return catalog == nullptr ? 0 : catalog->catalog.clock_scale();
}

uint32_t mien_language_count(const mien_catalog* catalog) {
  return catalog == nullptr ? 0 : catalog->catalog.language_count();
}

mien_text mien_language(const mien_catalog* catalog, uint32_t index) {
  return catalog == nullptr ? mien_text{} : to_c(catalog->catalog.language(index));
}
