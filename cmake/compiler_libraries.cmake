include_guard(GLOBAL)

# Defines mien::compiler_libraries, all that mien::compiler links, if all of it is found. The
# argument is REQUIRED or QUIET.
function(mien_find_compiler_libraries how)
  if(TARGET mien::compiler_libraries)
    return()
  endif()
  find_package(yaml-cpp ${how})
  find_package(ICU ${how} COMPONENTS uc i18n)
  find_package(fmt ${how})

  if(yaml-cpp_FOUND AND ICU_FOUND AND fmt_FOUND)
    add_library(mien::compiler_libraries INTERFACE IMPORTED)
    target_link_libraries(mien::compiler_libraries INTERFACE
      ICU::uc ICU::i18n fmt::fmt
      # The target gained its namespace in yaml-cpp 0.8.
      $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
  endif()
endfunction()
