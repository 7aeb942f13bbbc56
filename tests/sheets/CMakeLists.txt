rackreckon_tests(sheets_tests WIDGETS USES test_driver)
add_dependencies(sheets_tests rackreckon-cli)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(sheets_tests PRIVATE PkgConfig::LibZip)
