rackreckon_library(views_help WIDGETS MOC USES views_widgets manual)
target_link_libraries(views_help PRIVATE Qt6::Svg)
