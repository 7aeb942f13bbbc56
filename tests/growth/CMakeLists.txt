rackreckon_tests(growth_tests WIDGETS USES test_driver test_plans)
add_dependencies(growth_tests rackreckon-cli)
