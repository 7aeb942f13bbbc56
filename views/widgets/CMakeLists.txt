rackreckon_library(views_widgets WIDGETS MOC USES views_paint views_document)
target_link_libraries(views_widgets PRIVATE Qt6::Svg)
