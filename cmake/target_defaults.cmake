# What every target of this project is compiled with. Private headers are included by their path
# from the project's root, so an #include shows which way an arrow runs.
function(mien_target_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
  else()
    # A fused multiply-add rounds once, and would give other bits on ARM64 than on x86-64.
    target_compile_options(${target} PRIVATE
      -ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
      "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor>" -Wimplicit-fallthrough
      -Wno-missing-field-initializers
      $<$<BOOL:${MIEN_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# Sets `variable` to every .cpp file in the current folder and below it.
macro(mien_sources_here variable)
  file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
endmacro()
