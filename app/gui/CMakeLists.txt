# The window is a library so that the tests and the benchmark drive the real one.
rackreckon_library(app_gui WIDGETS MOC WITHOUT main.cpp USES views_plan views_workloads views_fabric
    views_facility views_cost views_quotes views_compare views_size views_growth views_report views_handover
    views_meeting views_start views_help translations)
add_executable(rackreckon WIN32 main.cpp)
target_link_libraries(rackreckon PRIVATE app_gui Qt6::Svg)
