# The installed package. No file of it names the folder that it was installed in.

# One place on every system, so that a path in a game's scripts holds.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Object code libraries")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mien)
set(data_folder ${CMAKE_INSTALL_DATADIR}/mien)

# What a C compiler does not link by itself.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES cxx_libraries)
foreach(library ${cxx_libraries})
  target_link_libraries(mien_runtime INTERFACE $<INSTALL_INTERFACE:$<$<LINK_LANGUAGE:C>:${library}>>)
endforeach()

foreach(target mien_runtime mien_io mien_shared mien_compiler mien_cli)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT mien INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
install(EXPORT mien NAMESPACE mien:: FILE mienTargets.cmake DESTINATION ${package_folder})
install(DIRECTORY runtime/include/ TYPE INCLUDE)
if(TARGET mien_amalgamation)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/amalgamation DESTINATION ${data_folder})
endif()

if(MIEN_BUILD_TOOLS)
  install(DIRECTORY compiler/include/ TYPE INCLUDE)
  install(DIRECTORY samples/ci/ DESTINATION ${data_folder}/ci USE_SOURCE_PERMISSIONS)
endif()
if(TARGET mien_editor)
  install(TARGETS mien_editor)
endif()
foreach(tool mien_cli mien_editor)
  if(TARGET ${tool})
    # Libraries outside the system's folders, such as conda's, are still found.
    set_target_properties(${tool} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  endif()
endforeach()
install(DIRECTORY schemas/ DESTINATION ${data_folder}/schemas
  FILES_MATCHING PATTERN *.fbs PATTERN *.json)

write_basic_package_version_file(mienConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/mienConfig.cmake cmake/add_catalog.cmake cmake/list_catalog.cmake
  cmake/compiler_libraries.cmake
  ${PROJECT_BINARY_DIR}/mienConfigVersion.cmake DESTINATION ${package_folder})

function(mien_install_pkg_config name description libraries)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE headers)
  file(CONFIGURE OUTPUT ${name}.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${libdir}/@headers@

Name: @name@
Description: @PROJECT_DESCRIPTION@: @description@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
Libs: @libraries@
]])
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

list(TRANSFORM cxx_libraries PREPEND " -l")
string(CONCAT static [[-L${libdir} -lmien_io -lmien]] ${cxx_libraries})
mien_install_pkg_config(mien "the static runtime, for C and C++" "${static}")
if(TARGET mien_shared)
  mien_install_pkg_config(mien-shared "the C API as a shared library" [[-L${libdir} -lmien_c]])
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The Mien project")
  set(CPACK_PACKAGE_FILE_NAME mien-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_DESCRIPTION "A runtime for C and C++, a compiler of YAML catalogs, and an editor.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/add_notices.cmake)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono, fonts-noto-core")
  include(CPack)
endif()
