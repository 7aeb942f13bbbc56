rackreckon_library(views_meeting WIDGETS MOC USES views_compare)
