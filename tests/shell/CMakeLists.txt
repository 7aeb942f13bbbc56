rackreckon_tests(shell_tests WIDGETS USES test_driver)
