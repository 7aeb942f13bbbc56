rackreckon_tests(growth_tests WIDGETS USES test_driver)
add_dependencies(growth_tests rackreckon-cli)
