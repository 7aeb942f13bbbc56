rackreckon_tests(sheets_tests WIDGETS USES test_driver)
add_dependencies(sheets_tests rackreckon-cli)
