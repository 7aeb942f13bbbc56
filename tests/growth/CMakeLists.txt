rackreckon_tests(growth_tests WIDGETS USES test_driver)
# Not the library test_plans, which has a main() of its own.
target_sources(growth_tests PRIVATE ../plans/plans.cpp)
add_dependencies(growth_tests rackreckon-cli)
