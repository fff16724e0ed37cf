# Each scenario is a test of its own, played as a designer would.
file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.scenario.yaml)
foreach(scenario ${scenarios})
  add_test(NAME cases/${scenario} COMMAND mien_cli test ${scenario}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
