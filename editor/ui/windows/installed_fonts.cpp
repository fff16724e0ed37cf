#include "editor/ui/installed_fonts.hpp"

#include <dwrite.h>
#include <windows.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "compiler/text/windows/wide_text.hpp"

namespace mien::editor::ui {
namespace {

using Microsoft::WRL::ComPtr;

bool font_has(IDWriteFont& font, char32_t code) {
  BOOL has = FALSE;
  return SUCCEEDED(font.HasCharacter(code, &has)) && has != FALSE;
}

FontFile file_of_font(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> local;
  UINT32 file_count = 1;
  const void* key = nullptr;
  UINT32 key_size = 0;
  std::array<wchar_t, 4096> path{};
  if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&file_count, &file)) ||
      FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
      FAILED(loader.As(&local)) ||
      FAILED(local->GetFilePathFromKey(key, key_size, path.data(),
                                       static_cast<UINT32>(path.size())))) {
    return {};
  }
  return {compiler::from_wide(path.data()), static_cast<int>(face->GetIndex())};
}

/// The numbers of all the collection's families, with the named ones first.
std::vector<UINT32> ranked_families(IDWriteFontCollection& all,
                                    std::span<const char* const> names) {
  std::vector<UINT32> order(all.GetFontFamilyCount());
  std::iota(order.begin(), order.end(), 0U);
  auto others = order.begin();
  for (const char* name : names) {
    UINT32 number = 0;
    BOOL exists = FALSE;
    all.FindFamilyName(compiler::to_wide(name).c_str(), &number, &exists);
    const auto found = std::find(others, order.end(), number);
    if (exists != FALSE && found != order.end()) std::rotate(others++, found, found + 1);
  }
  return order;
}

}  // namespace

// DirectWrite does not rank by language, so the families of Windows' own fonts must be named.
std::vector<InstalledFont> ranked_fonts(std::span<const char* const> families, const char*,
                                        bool semibold) {
  ComPtr<IDWriteFactory> factory;
  ComPtr<IDWriteFontCollection> all;
  if (FAILED(::DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
      FAILED(factory->GetSystemFontCollection(&all, FALSE))) {
    return {};
  }
  const auto weight = semibold ? DWRITE_FONT_WEIGHT_SEMI_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
  std::vector<InstalledFont> fonts;
  for (const UINT32 number : ranked_families(*all.Get(), families)) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (FAILED(all->GetFontFamily(number, &family)) ||
        FAILED(family->GetFirstMatchingFont(weight, DWRITE_FONT_STRETCH_NORMAL,
                                            DWRITE_FONT_STYLE_NORMAL, &font))) {
      continue;
    }
    fonts.push_back({[font](char32_t code) { return font_has(*font.Get(), code); },
                     [font] { return file_of_font(*font.Get()); }});
  }
  return fonts;
}

std::string language_of_user() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  ::GetUserDefaultLocaleName(name.data(), LOCALE_NAME_MAX_LENGTH);
  return compiler::from_wide(name.data());
}

}  // namespace mien::editor::ui
