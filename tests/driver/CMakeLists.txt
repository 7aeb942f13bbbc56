# Works the real window, and holds the main() of the test programs that need one.
rackreckon_library(test_driver WIDGETS USES app_gui test_support)
