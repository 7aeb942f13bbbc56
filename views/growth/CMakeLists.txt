rackreckon_library(views_growth WIDGETS MOC USES views_widgets)
