rackreckon_library(views_size WIDGETS MOC USES views_widgets)
