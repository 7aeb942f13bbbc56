rackreckon_tests(handover_tests WIDGETS USES test_driver)
add_dependencies(handover_tests rackreckon-cli)
