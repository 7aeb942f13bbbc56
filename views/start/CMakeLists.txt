rackreckon_library(views_start WIDGETS MOC USES views_widgets)
