rackreckon_tests(access_tests WIDGETS USES test_driver)
