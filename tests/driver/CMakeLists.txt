# Works the real window, and holds the main() of the test programs that need one.
rackreckon_library(test_driver WIDGETS USES app_gui test_support)
# Alone in its object file, so that the benchmark can bring its own.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
