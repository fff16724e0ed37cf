# ICU as static libraries, from the source in SOURCE. Its own build would first build all of ICU for
# the host, only to repack the data that the source has ready.
cmake_minimum_required(VERSION 3.22)
project(icu LANGUAGES CXX ASM)

set(CMAKE_CXX_STANDARD 17)
include_directories(${SOURCE}/source/common ${SOURCE}/source/i18n)
add_compile_definitions(U_STATIC_IMPLEMENTATION U_CHARSET_IS_UTF8=1 U_ENABLE_DYLOAD=0
  UCONFIG_NO_COLLATION=1 UCONFIG_NO_REGULAR_EXPRESSIONS=1 UCONFIG_NO_TRANSLITERATION=1)

file(GLOB sources ${SOURCE}/source/common/*.cpp)
add_library(icuuc STATIC ${sources})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)

file(GLOB sources ${SOURCE}/source/i18n/*.cpp)
add_library(icuin STATIC ${sources})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)

file(GLOB data ${SOURCE}/source/data/in/icudt*l.dat)
string(REGEX REPLACE ".*/(icudt[0-9]+)l\\.dat" "\\1_dat" symbol "${data}")
file(CONFIGURE OUTPUT data.s CONTENT [[
.section .rdata,"dr"
.balign 16
.globl @symbol@
@symbol@: .incbin "@data@"
]])
target_sources(icuuc PRIVATE ${PROJECT_BINARY_DIR}/data.s)

install(TARGETS icuuc icuin)
install(DIRECTORY ${SOURCE}/source/common/unicode ${SOURCE}/source/i18n/unicode TYPE INCLUDE)
