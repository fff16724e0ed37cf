#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "compiler/l10n/sheet.hpp"

namespace {

namespace l10n = mien::compiler::l10n;

/// Whatever a PO file gives comes back the same from the file that is written of it.
void check_round_trip(l10n::Sheet sheet) {
  std::erase_if(sheet.entries, [](const l10n::Entry& entry) {
    // The writer uses U+2060 for itself.
    return (entry.source.value_or("") + entry.translation).find("\u2060") != std::string::npos;
  });
  if (sheet.entries.empty()) return;
  sheet.language = "de";
  const l10n::Sheet again =
      l10n::read_sheet(write_sheet(sheet, l10n::Format::po), l10n::Format::po);
  if (again.entries.size() != sheet.entries.size()) std::abort();
  for (std::size_t at = 0; at < again.entries.size(); ++at) {
    const l10n::Entry& a = sheet.entries[at];
    const l10n::Entry& b = again.entries[at];
    if (a.key != b.key || a.source != b.source || a.translation != b.translation ||
        a.stamp != b.stamp || a.review != b.review) {
      std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const l10n::Format format : {l10n::Format::po, l10n::Format::csv}) {
    l10n::Sheet sheet;
    try {
      sheet = l10n::read_sheet(bytes, format);
    } catch (const l10n::Fault&) {
      continue;
    }
    if (format == l10n::Format::po) check_round_trip(sheet);
  }
  return 0;
}
