rackreckon_tests(reports_tests WIDGETS USES test_driver)
add_dependencies(reports_tests rackreckon-cli)
