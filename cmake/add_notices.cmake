# CPack runs this before it packs the files that it has laid out.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
execute_process(
  COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/../scripts/notices.py
    ${prefix}/share/doc/mien/THIRD-PARTY-NOTICES.txt linux-tools
  COMMAND_ERROR_IS_FATAL ANY)
