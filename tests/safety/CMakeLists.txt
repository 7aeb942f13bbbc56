rackreckon_tests(safety_tests WIDGETS USES test_driver SQLite::SQLite3)
add_dependencies(safety_tests rackreckon rackreckon-cli)
