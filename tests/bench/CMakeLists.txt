rackreckon_program(bench WIDGETS USES test_driver)
# It times the start of the real program.
add_dependencies(bench rackreckon)
