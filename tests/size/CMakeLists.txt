rackreckon_tests(size_tests WIDGETS USES test_driver)
add_dependencies(size_tests rackreckon-cli)
