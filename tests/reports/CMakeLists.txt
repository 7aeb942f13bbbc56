rackreckon_tests(reports_tests WIDGETS USES test_driver)
add_dependencies(reports_tests rackreckon-cli)
# Not the library test_plans, which has a main() of its own.
target_sources(reports_tests PRIVATE ../plans/plans.cpp)
target_compile_definitions(reports_tests PRIVATE RACKRECKON_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
