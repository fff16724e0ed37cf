// MinGW's GCC 12 gives a path's text as UTF-8, but widens the text that it takes a byte at a time,
// by the C locale. msvcrt has no locale for UTF-8. So mien_program_defaults() has the linker put
// this function in the place of std::codecvt<wchar_t, char, std::mbstate_t>::do_in().

#include <codecvt>
#include <locale>

std::codecvt_base::result widen_utf8(const void* facet, std::mbstate_t& state, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end,
                                     wchar_t*& to_next) __asm__("__wrap_" MIEN_WRAPPED_SYMBOL);

std::codecvt_base::result widen_utf8(const void*, std::mbstate_t& state, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}
